// What the networks are told. Mirrors teahouse/tichu/bots/inputs.py.
#pragma once
#include "layout.h"
#include "manners.h"

enum { PAIRS_SHAPE = 1, TRIPLES_SHAPE = 2 };

static void add_counts(Inputs *in, int base, Cards cards) {
  uint64_t counts = tally(cards & ~DRAGON);
  while (counts) {
    int rank = __builtin_ctzll(counts) >> 2;
    add(in, base + 4 * rank + count_at(counts, rank) - 1);
    counts &= ~(15 * one(rank));
  }
  if (cards & DRAGON) add(in, base + 4 * DRAGON_RANK);
}

static void add_hand(Inputs *in, int base, Cards hand, const Partition *found, Ceilings rivals) {
  int winners = 0;
  for (int i = 0; i < found->count; i++) {
    int play = found->plays[i];
    add(in, base + HAND_PLAYS + play);
    winners += play % RANKS >= rivals.rank[play / RANKS];
  }
  add(in, base + HAND_NUMBER_OF_PLAYS(found->count));
  add(in, base + HAND_COST(found->cost));
  add(in, base + HAND_CONTROL + 4 * MIN(found->count - winners, 7) + MIN(winners, 3));
  add(in, base + HAND_SIZE(size_of(hand)));
  if (has_bomb(hand)) add(in, base + HAND_BOMB);
  if (hand & PHOENIX) add(in, base + HAND_PHOENIX);
}

static void add_table(Inputs *in, const Position *p) {
  int seat = p->turn, shape = shape_of(p->top);
  for (int away = 0; away < 4; away++) {
    int other = (seat + away) & 3, taken = p->taken[other];
    if (is_calling(p, other)) add(in, TABLE_CALLS + 2 * away + (p->stakes[other] > 100));
    if (taken) add(in, TABLE_TAKEN(taken) + away * TABLE_TAKEN_ROWS);
  }
  if (p->outs) add(in, TABLE_FIRST_OUT + ((p->out[0] - seat) & 3));
  if (p->wish) add(in, TABLE_WISH + p->wish);
  if (!p->top.kind) {
    add(in, TABLE_LEADING);
    return;
  }
  add(in, TABLE_TOP + shape * RANKS + p->top.rank);
  add(in, TABLE_OWNER_AND_SHAPE + SHAPES * ((p->owner - seat) & 3) + shape);
  add(in, TABLE_POT(p->pot));
}

static Cards unseen_by_turn(const Position *p) {
  return DECK & ~(p->played[0] | p->played[1] | p->played[2] | p->played[3] | p->hands[p->turn]);
}

static void add_other_seat(Inputs *in, int base, const Position *p, int other) {
  Cards given = p->gifts[p->turn][other] & ~p->played[other], received = p->gifts[other][p->turn];
  if (given) add(in, base + OTHER_GIVEN + rank_of(given));
  if (p->gifts_made < GIFTS) return;
  add(in, base + OTHER_SIZE(size_of(p->hands[other])));
  if (!p->hands[other]) return;
  if (received) add(in, base + OTHER_RECEIVED + rank_of(received));
  for (Cards left = p->played[other]; left; left &= ~of_rank(rank_of(left)))
    add(in, base + OTHER_PLAYED + rank_of(left));
  for (int shape = 0; shape < SHAPES; shape++) {
    int rank = p->refused[other][shape];
    if (rank && shape < TRIPLES_SHAPE) add(in, base + OTHER_REFUSED_RANK + shape * RANKS + rank);
    else if (rank) add(in, base + OTHER_REFUSED_SHAPE + shape);
  }
  if (p->led[other]) add(in, base + OTHER_LED + p->led[other] - 1);
}

// What the seat on turn works out once for all of its moves.
typedef struct { Cards unseen; Ceilings rivals; int cost; } Outlook;

static Outlook seat_inputs(Inputs *in, const Position *p) {
  int seat = p->turn;
  Cards unseen = unseen_by_turn(p);
  in->count = 0;
  add_table(in, p);
  add_counts(in, POLICY_OWN, p->hands[seat]);
  add_counts(in, POLICY_UNSEEN, unseen);
  if (p->conventions[seat].gift) add(in, POLICY_GIFT_RULE + p->conventions[seat].gift);
  if (!p->conventions[seat].odd_and_even) add(in, POLICY_NO_ODD_AND_EVEN);
  if (has_bomb(unseen)) add(in, POLICY_BOMB_UNSEEN);
  for (int away = 1; away < 4; away++)
    add_other_seat(in, POLICY_OTHERS + (away - 1) * OTHER_ROWS, p, (seat + away) & 3);
  return (Outlook){unseen, ceilings(unseen), partition(p->hands[seat]).cost};
}

static inline Cards above(Cards cards, int rank) {
  return rank >= PHOENIX_RANK ? cards & DRAGON * (rank == PHOENIX_RANK) : cards & -one(rank + 1);
}

// How many singles, pairs or triples among the cards are above that rank.
static inline int count_above(Cards cards, int size, int rank) {
  Cards higher = above(cards, rank);
  return size_of(size == 1 ? higher : (tally(higher & SUITED) + (8 - size) * JADE) & JADE << 3);
}

// Who has just enough cards to answer the play or too few, and what is unseen around it.
static void add_answers(Inputs *in, const Position *p, Cards unseen, Move move) {
  for (int away = 1; away < 4; away++) {
    int size = size_of(p->hands[(p->turn + away) & 3]);
    if (size && size <= move.size) add(in, POLICY_FITS + 2 * (away - 1) + (size < move.size));
  }
  if (move.kind < SINGLE || move.kind > TRIPLE) return;
  int higher = count_above(unseen, move.size, move.rank);
  add(in, POLICY_ABOVE(higher) + (move.size - 1) * POLICY_ABOVE_ROWS);
  if (move.kind == SINGLE) add(in, POLICY_NOT_ABOVE(size_of(unseen) - higher));
}

// How the singles and pairs that a move leaves stand against the unseen cards, and its bombs.
static void add_rest(Inputs *in, Cards rest, const Partition *found, Cards unseen) {
  for (int i = 0; i < found->count; i++) {
    int shape = found->plays[i] / RANKS, rank = found->plays[i] % RANKS;
    if (shape > PAIRS_SHAPE) continue;
    int higher = count_above(unseen, shape + 1, rank);
    add(in, shape == PAIRS_SHAPE ? POLICY_ABOVE_KEPT_PAIR(higher) : POLICY_ABOVE_KEPT_SINGLE(higher));
  }
  if (rest) add(in, POLICY_ABOVE_REST(count_above(unseen, 1, rank_of(rest))));
  for (Cards starts = straight_flush_starts(rest); starts; starts &= starts - 1)
    add(in, POLICY_FIVE_IN_A_SUIT);
}

static void move_inputs(Inputs *in, const Position *p, const Outlook *outlook, Move move) {
  int seat = p->turn, shape = shape_of(move);
  Cards rest = p->hands[seat] ^ move.cards;
  Partition found = partition(rest);
  in->count = 0;
  add_hand(in, POLICY_REST, rest, &found, outlook->rivals);
  add_rest(in, rest, &found, outlook->unseen);
  for (Cards left = move.cards; left; left &= ~of_rank(rank_of(left)))
    add(in, POLICY_USED + 4 * rank_of(left) + held(rest, rank_of(left)));
  if (move.cards) add(in, POLICY_ADDED_COST(found.cost - outlook->cost));
  if (move.kind == PASS) {
    add(in, POLICY_PASS);
  } else if (move.kind > BOMB) {
    add(in, POLICY_NOT_A_PLAY + (move.kind - GIVE_PARTNER) * RANKS + move.rank);
  } else {
    add_answers(in, p, outlook->unseen, move);
    add(in, POLICY_PLAY + shape * RANKS + move.rank);
    add(in, POLICY_UNBEATABLE + 2 * shape + (move.rank >= outlook->rivals.rank[shape]));
    if (move.kind == p->top.kind) add(in, POLICY_OVERSHOOT(move.rank - p->top.rank));
  }
  if (move.kind != WISH || !move.rank) return;
  add(in, POLICY_WISHED + 5 * held(rest, move.rank) + held(outlook->unseen, move.rank));
  for (int away = 1; away < 4; away += 2)
    if (p->gifts[seat][(seat + away) & 3] & outlook->unseen & of_rank(move.rank))
      add(in, POLICY_WISHED_GIFT + away);
}

static inline Cards with_gifts_on_their_way(const Position *p, int seat) {
  return p->hands[seat] | (p->gifts_made < GIFTS ? incoming(p, seat) : 0);
}

// The value network sees all four hands.
static void value_inputs(Inputs *in, const Position *p) {
  Cards hands[4];
  Ceilings tops[4];
  for (int seat = 0; seat < 4; seat++) tops[seat] = ceilings(hands[seat] = with_gifts_on_their_way(p, seat));
  in->count = 0;
  add_table(in, p);
  add(in, VALUE_STAGE + p->gifts_made + p->wishing);
  for (int away = 0; away < 4; away++) {
    int seat = (p->turn + away) & 3, base = VALUE_HANDS + away * OPEN_HAND_ROWS;
    Partition found = partition(hands[seat]);
    Ceilings rivals;
    for (int shape = 0; shape < SHAPES; shape++)
      rivals.rank[shape] = MAX(tops[seat ^ 1].rank[shape], tops[seat ^ 3].rank[shape]);
    add_hand(in, base, hands[seat], &found, rivals);
    add_counts(in, base + OPEN_HAND_COUNTS, hands[seat]);
    if (p->top.kind && tops[seat].rank[shape_of(p->top)] > p->top.rank)
      add(in, base + OPEN_HAND_CAN_BEAT_TOP);
  }
}
