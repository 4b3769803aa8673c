#ifndef MAHJONG_PRIVATE_H
#define MAHJONG_PRIVATE_H

/* Generated from rust/ffi by `make headers`. Do not edit. */

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct MjObject MjObject;

/*
 How many functions, from the first handle on, have their answers in `mj_facts`.
 */
#define MJ_FACT_FUNCTIONS 19

/*
 The number of a fact that is text, or undefined.
 */
#define MJ_NO_NUMBER -1

/*
 What `mj_score_points` gives for a hand that is not complete.
 */
#define MJ_NOT_COMPLETE -1

/*
 How XS treats a function.
 */
typedef enum MjRole {
  MjRole_Ordinary,
  /*
   Perl calls it once, while loading, and makes a constant sub of its result.
   */
  MjRole_Constant,
  /*
   It returns a fixed list, and parses as a constant does.
   */
  MjRole_ConstantList,
  /*
   It looks into no reference but our own objects, so no overload can die in it.
   */
  MjRole_Incurious,
  /*
   It may run for many milliseconds, so XS holds back the signals that Perl handles.
   */
  MjRole_Lengthy,
} MjRole;

/*
 How a call ended.
 */
typedef enum MjStatus {
  /*
   With one result.
   */
  MjStatus_One,
  /*
   With a list of results; in scalar context, Perl gives their number.
   */
  MjStatus_List,
  /*
   With the package and then the cause of a death, on top of the stack.
   */
  MjStatus_Died,
} MjStatus;

/*
 What an `MjValue` holds.
 */
enum MjTag
#if __STDC_VERSION__ >= 202311L
  : uint8_t
#endif // __STDC_VERSION__ >= 202311L
 {
  MjTag_Undef,
  /*
   In `integer`.
   */
  MjTag_Integer,
  /*
   In `number`; `data` is `len` bytes that spell it as Perl does.
   */
  MjTag_Number,
  /*
   `data` is `len` bytes of Perl's UTF-8.
   */
  MjTag_Utf8,
  /*
   `data` is `len` bytes, each a character.
   */
  MjTag_Latin1,
  /*
   `data` is `len` values.
   */
  MjTag_List,
  /*
   `data` is `len` values: key, value, key, value.
   */
  MjTag_Map,
  /*
   `data` is an `MjObject`.
   */
  MjTag_Object,
  /*
   A reference that was not looked into; `data` is `len` bytes that name its type.
   */
  MjTag_Reference,
  /*
   A list or hash that is nested too deep or holds too much.
   */
  MjTag_TooBig,
};
#if __STDC_VERSION__ >= 202311L
typedef enum MjTag MjTag;
#else
typedef uint8_t MjTag;
#endif // __STDC_VERSION__ >= 202311L

/*
 A value that Perl can make with nothing more to go on.
 */
typedef enum MjPlain {
  MjPlain_Undef,
  MjPlain_Invocant,
  /*
   An empty one.
   */
  MjPlain_Hash,
} MjPlain;

/*
 Which Perl object a new Rust value goes into.
 */
typedef enum MjHome {
  /*
   A new one, of the class named.
   */
  MjHome_OwnClass,
  /*
   A new one, of the invocant's class: subclasses inherit constructors.
   */
  MjHome_InvocantClass,
  /*
   The same, with the invocant's fields.
   */
  MjHome_CopyOfInvocant,
  /*
   The invocant itself, which Storable has blessed and left empty.
   */
  MjHome_Invocant,
} MjHome;

/*
 What XS needs to install a function. The names are not ended by NUL.
 */
typedef struct MjFunction {
  const char *package;
  size_t package_len;
  const char *name;
  size_t name_len;
  enum MjRole role;
  uint32_t handle;
} MjFunction;

/*
 An answer about one kind: a number, or else so many bytes of text, or else nothing.
 */
typedef struct MjFact {
  int16_t number;
  uint8_t length;
  uint8_t text[3];
} MjFact;

/*
 A Perl value with all magic resolved. It and what it points to stay unchanged for one call.
 */
typedef struct MjValue {
  MjTag tag;
  /*
   Whether Perl takes it as true.
   */
  bool truth;
  size_t len;
  const void *data;
  int64_t integer;
  double number;
} MjValue;

/*
 What Rust may ask of Perl. No callback runs Perl code or dies. The values left on the stack are the results.
 */
typedef struct MjCallbacks {
  void (*push_plain)(void *perl, enum MjPlain which);
  void (*push_integer)(void *perl, int64_t integer);
  void (*push_number)(void *perl, double number);
  void (*push_string)(void *perl, const char *bytes, size_t len, bool is_utf8);
  /*
   Perl owns the object from here on.
   */
  void (*push_object)(void *perl, MjObject *object, const char *name, size_t len, enum MjHome home);
  /*
   Pops a value into the hash beneath it.
   */
  void (*store)(void *perl, const char *key, size_t len);
  /*
   Pops this many values, and pushes an array of them.
   */
  void (*gather)(void *perl, size_t count);
} MjCallbacks;

/*
 The callbacks and their context, for one call.
 */
typedef struct MjBuilder {
  const struct MjCallbacks *callbacks;
  void *perl;
} MjBuilder;

/*
 Gives the function at this index, or false past the last.
 */
bool mj_function_at(size_t index, struct MjFunction *out);

/*
 Each such function's answer for each kind.
 */
const struct MjFact *mj_facts(void);

/*
 Calls a function.

 # Safety
 `handle` is from `mj_function_at`, and `arguments` points to `count` values.
 */
enum MjStatus mj_call(uint32_t handle,
                      const struct MjValue *arguments,
                      size_t count,
                      const struct MjBuilder *out);

/*
 Copies an object for a new thread. NULL if that fails, and the copy is then refused as a forgery is.
 */
MjObject *mj_object_clone(const MjObject *object);

/*
 Frees an object.
 */
void mj_object_free(MjObject *object);

/*
 The shanten of a hand.
 */
bool mj_hand_shanten(const MjObject *object, int *out);

/*
 The points of a tally.
 */
bool mj_tally_points(const MjObject *object, int *out);

/*
 The total of a win.
 */
bool mj_score_points(const MjObject *hand,
                     uint8_t winning,
                     const struct MjValue *context,
                     int *out);

/*
 The tally of a win. Perl owns it from here on.
 */
bool mj_score(const MjObject *hand, uint8_t winning, const struct MjValue *context, MjObject **out);

/*
 The piece that this text names. Perl owns it from here on.

 # Safety
 `text` points to `len` bytes.
 */
bool mj_pin_parse(const uint8_t *text, size_t len, MjObject **out);

#endif  /* MAHJONG_PRIVATE_H */
