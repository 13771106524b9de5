// Usage: trace ROUNDS. Prints random rounds, for a test to hold against the engine: "deal" with the
// hands and stakes, "conventions", each choice with what the networks are told, then "margin".
#include <stdio.h>
#include <stdlib.h>

#include "clues.h"
#include "playout_policy.h"

static void print(const Inputs *in) {
  printf(" |");
  for (int i = 0; i < in->count; i++) printf(" %d", in->at[i]);
}

int main(int count, char **arguments) {
  uint64_t rng = 1;
  for (int round = 0; count == 2 && round < atoi(arguments[1]); round++) {
    Cards rest[4];
    Moves moves;
    Inputs in;
    Trail trails[4] = {0};
    Position p = deal(&rng, rest);
    p.stakes[round % 4] = round % 3 * 100;
    Conventions kept = {round / 3 % GIFT_RULES, round % 5 > 0, round % 7 > 0};
    for (int seat = 0; seat < 4; seat++) p.conventions[seat] = kept;
    printf("deal");
    for (int seat = 0; seat < 4; seat++)
      printf(" %llu %d", (unsigned long long)(p.hands[seat] |= rest[seat]), p.stakes[seat]);
    printf("\nconventions %d %d %d", kept.gift, kept.odd_and_even, kept.wishes_for_gift);
    for (p.turn = 0; !p.over;) {
      list_moves(&p, &moves);
      Move move = moves.at[random_bits(&rng) % moves.count];
      printf("\n%d %d %d %d %d %llu", p.turn, moves.count, move.kind, move.size, move.rank,
             (unsigned long long)move.cards);
      Outlook outlook = seat_inputs(&in, &p);
      print(&in);
      move_inputs(&in, &p, &outlook, move);
      print(&in);
      value_inputs(&in, &p);
      print(&in);
      playout_table(&in, &p);
      print(&in);
      playout_move(&in, &p, move.kind > BOMB ? (Move){0} : move);
      print(&in);
      clues_to(&in, &p, &trails[(p.turn + 2) & 3], 2);
      print(&in);
      note_move(&trails[p.turn], &p, move);
      step(&p, move);
    }
    printf("\nmargin %d\n", margin(&p));
  }
}
