// Ranks: 4
// Nine letters dealt out in unequal blocks: in order, in reverse, and with gaps.

#include "../check.h"

static void deal(const char *text, const int displs[], const char *hands[]) {
    int counts[] = {3, 2, 2, 2};
    char mine[4] = "", back[16] = "............";
    MPI_Scatterv(rank ? NULL : text, counts, displs, MPI_CHAR, mine, counts[rank], MPI_CHAR, 0, WORLD);
    CHECK(!strcmp(mine, hands[rank]));
    MPI_Gatherv(mine, counts[rank], MPI_CHAR, back, counts, displs, MPI_CHAR, 0, WORLD);
    CHECK(rank || !strncmp(back, text, strlen(text)));
}

int main(void) {
    start();
    deal("abcdefghi", (int[]){0, 3, 5, 7}, (const char *[]){"abc", "de", "fg", "hi"});
    deal("abcdefghi", (int[]){6, 4, 2, 0}, (const char *[]){"ghi", "ef", "cd", "ab"});
    deal("abc.de.fg.hi", (int[]){0, 4, 7, 10}, (const char *[]){"abc", "de", "fg", "hi"});
    return finish();
}
