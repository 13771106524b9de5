// Usage: trace HANDS. Prints hands played by `medium`, for a test to hold against the engine:
// "deal FOUR TAISEN WALL…", then "SEAT KIND A B INPUTS…" for each choice, then "won SEAT".
#include <stdio.h>

#include "medium.h"
#include "play.h"

static void print(int seat, const char *kind, int a, int b, const Inputs *in) {
  printf("%d %s %d %d", seat, kind, a, b);
  for (int i = 0; i < in->count; i++) printf(" %d", in->at[i]);
  puts("");
}

static int choose_discard(const Sight *s) {
  Inputs in;
  int standing, tile = medium_discard(s, s->t->seats[s->seat].hand, &standing);
  discard_inputs(&in, s, s->t->seats[s->seat].hand, tile);
  print(s->seat, "discard", tile, 0, &in);
  return tile;
}

static Claim choose_answer(const Sight *s, int tile, const Claim *claims, int count) {
  static const char *KINDS_OF_CLAIM[] = {"win", "pung", "take", "chow", "pass"};
  Inputs in;
  Claim claim = medium_answer(s, tile, claims, count);
  pass_inputs(&in, s);
  print(s->seat, KINDS_OF_CLAIM[claim.kind], claim.a, claim.b, &in);
  return claim;
}

static void settled(Claim best) { printf("settled %d\n", best.kind); }

int main(int count, char **arguments) {
  uint64_t rng = 1;
  for (int hand = 0; count == 2 && hand < atoi(arguments[1]); hand++) {
    Table table = deal(hand & 1, hand >> 1 & 1, &rng);
    printf("deal %d %d", table.four, table.taisen);
    for (int i = 0; i < TILES; i++) printf(" %d", table.wall[i]);
    puts("");
    printf("won %d\n", play_hand(&table));
  }
}
