/* Reads the tile table as any C program would. It exits with the line of the first check that fails. */
#include "mahjong_abi.h"
#include <stddef.h>
#include <string.h>

#define CHECK(fact) if (!(fact)) return __LINE__

int main(void) {
    const struct mj_abi *abi = mj_abi_table();
    int id;

    CHECK(abi->version == 1 && MJ_ABI_VERSION == 1);
    CHECK(abi->kinds == 34 && abi->patterns == 42 && abi->per_kind == 4 && abi->tiles == 144);
    CHECK(sizeof(struct mj_kind) == 8 && offsetof(struct mj_kind, flags) == 6);
    CHECK(!abi->kind[0].code[0] && !abi->kind[0].suit && !abi->kind[0].rank && !abi->kind[0].flags);
    CHECK(strcmp(abi->kind[33].code, "dg") == 0 && abi->kind[33].suit == MJ_SUIT_DRAGON && abi->kind[33].rank == 2);
    CHECK(abi->kind[33].flags == (MJ_F_HONOUR | MJ_F_DRAGON | MJ_F_GREEN));
    for (id = 1; id <= MJ_PATTERNS; id++)
        CHECK(abi->id_of(abi->kind[id].code) == id);
    CHECK(abi->id_of("zz") == 0 && abi->id_of("") == 0 && abi->id_of("m1x") == 0 && abi->id_of(NULL) == 0);
    return 0;
}
