#ifndef MAHJONG_ABI_H
#define MAHJONG_ABI_H

/* Generated from rust/ffi by `make headers`. Do not edit. */

/*
 The version of the layout below.
 */
#define MJ_ABI_VERSION 1

#define MJ_KINDS 34

#define MJ_BONUS 8

#define MJ_PATTERNS 42

#define MJ_PER_KIND 4

#define MJ_TILES 144

#define MJ_SUIT_NONE 0

#define MJ_SUIT_CHAR 1

#define MJ_SUIT_DOT 2

#define MJ_SUIT_BAM 3

#define MJ_SUIT_WIND 4

#define MJ_SUIT_DRAGON 5

#define MJ_SUIT_FLOWER 6

#define MJ_SUIT_SEASON 7

#define MJ_F_SUIT 1

#define MJ_F_HONOUR 2

#define MJ_F_WIND 4

#define MJ_F_DRAGON 8

#define MJ_F_TERMINAL 16

#define MJ_F_SIMPLE 32

#define MJ_F_BONUS 64

#define MJ_F_FLOWER 128

#define MJ_F_SEASON 256

#define MJ_F_GREEN 512

#define MJ_F_REVERSIBLE 1024

/*
 One kind of tile.
 */
typedef struct mj_kind {
  /*
   The two-letter code, ended by NUL.
   */
  char code[3];
  /*
   One of MJ_SUIT_*.
   */
  unsigned char suit;
  /*
   From 1, within winds, dragons, flowers and seasons too.
   */
  unsigned char rank;
  /*
   The MJ_F_* that hold.
   */
  unsigned short flags;
} mj_kind;

/*
 The tile table and its sizes.
 */
typedef struct mj_abi {
  unsigned int version;
  unsigned int kinds;
  unsigned int patterns;
  unsigned int per_kind;
  unsigned int tiles;
  /*
   A row for each kind, after a row 0 that is all zero.
   */
  const struct mj_kind *kind;
  /*
   The kind with this code; 0 for no tile, and for NULL.
   */
  int (*id_of)(const char *code);
} mj_abi;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/*
 The table. It is static, and never changes.
 */
const struct mj_abi *mj_abi_table(void);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* MAHJONG_ABI_H */
