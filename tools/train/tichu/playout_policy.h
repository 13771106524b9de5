// What the playout policy is told. Mirrors teahouse/tichu/bots/playout_policy.py.
#pragma once
#include "inputs.h"

enum { SIZES = 15, FEW = 8, FIRST_HIGH_RANK = 10 };

static void playout_table(Inputs *in, const Position *p) {
  int seat = p->turn;
  Cards unseen = unseen_by_turn(p);
  in->count = 0;
  for (int away = 0; away < 4; away++) {
    int other = (seat + away) & 3, size = size_of(p->hands[other]), calling = is_calling(p, other);
    add(in, PLAYOUT_SIZES + SIZES * (2 * away + calling) + size);
    if (p->top.kind && other == p->owner)
      add(in, PLAYOUT_OWNERS_SIZE + FEW * (2 * away + calling) + MIN(size, FEW - 1));
  }
  if (p->outs) add(in, PLAYOUT_FIRST_OUT + ((p->out[0] - seat) & 3));
  for (int rank = FIRST_HIGH_RANK; rank < RANKS; rank++)
    if (held(unseen, rank))
      add(in, PLAYOUT_UNSEEN + 4 * (rank - FIRST_HIGH_RANK) + held(unseen, rank) - 1);
  add(in, p->top.kind ? PLAYOUT_TOP + shape_of(p->top) * RANKS + p->top.rank : PLAYOUT_LEADING);
  if (p->top.kind) add(in, PLAYOUT_POT(p->pot));
}

static inline Cards at_least(uint64_t counts, int count) {
  return (counts + (8 - count) * (JADE | MAHJONG)) >> 3 & (JADE | MAHJONG);
}

static void add_ranks(Inputs *in, int base, Cards ranks) {
  for (; ranks; ranks &= ranks - 1) add(in, base + __builtin_ctzll(ranks) / 4);
}

static void playout_policy_hand(Inputs *in, Cards hand) {
  uint64_t counts = tally(hand & (SUITED | MAHJONG));
  Cards ones = at_least(counts, 1), twos = at_least(counts, 2), threes = at_least(counts, 3);
  Cards run_starts = ones & ones >> 4 & ones >> 8 & ones >> 12 & ones >> 16;
  Cards run = run_starts | run_starts << 4 | run_starts << 8 | run_starts << 12 | run_starts << 16;
  if (size_of(run & ~twos) > size_of(run & twos & ~threes)) {
    counts -= run;
    ones = at_least(counts, 1), twos = at_least(counts, 2), threes = at_least(counts, 3);
  } else {
    run = 0;
  }
  Cards singles = ones ^ twos, pairs = twos ^ threes;
  int plays = size_of(singles) + MAX(size_of(pairs & ~(pairs >> 4)), size_of(threes)) + !!run;
  add_ranks(in, PLAYOUT_SINGLES, singles);
  add_ranks(in, PLAYOUT_PAIRS, pairs);
  add_ranks(in, PLAYOUT_TRIPLES, threes);
  add_ranks(in, PLAYOUT_RUN, run);
  add(in, PLAYOUT_PLAYS_AND_TOP_CARDS + 4 * plays + MIN(size_of(hand >> 4 * ACE), 3));
  add(in, PLAYOUT_SIZE + size_of(hand));
  add(in, PLAYOUT_SPECIALS + !!(hand & DOG) + 2 * !!(hand & PHOENIX) + 4 * !!(hand & DRAGON) +
              8 * has_bomb(hand));
}

static void playout_move(Inputs *in, const Position *p, Move move) {
  Cards rest = p->hands[p->turn] ^ move.cards, unseen = unseen_by_turn(p);
  in->count = 0;
  playout_policy_hand(in, rest);
  if (rest) add(in, PLAYOUT_ABOVE_REST + MIN(size_of(above(unseen, rank_of(rest))), FEW - 1));
  if (move.kind == PASS) {
    add(in, PLAYOUT_PASS);
    return;
  }
  add(in, (p->top.kind ? PLAYOUT_FOLLOW : PLAYOUT_LEAD) + shape_of(move) * RANKS + move.rank);
  int next = size_of(p->hands[(p->turn + 1) & 3]), previous = size_of(p->hands[(p->turn + 3) & 3]);
  add(in, PLAYOUT_FITS + (next == move.size) + 2 * (size_of(p->hands[p->turn ^ 2]) == move.size) +
              4 * (previous == move.size) + 8 * (MAX(next, previous) < move.size));
  if (move.kind < SINGLE || move.kind > TRIPLE) return;
  add(in, PLAYOUT_ABOVE + FEW * (move.size - 1) + MIN(count_above(unseen, move.size, move.rank), FEW - 1));
}
