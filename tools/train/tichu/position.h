// A round of Tichu without out-of-turn bombs. Mirrors teahouse/tichu/sim/position.py.
#pragma once
#include "choices.h"

enum { SHAPES = 10, GIFTS = 12 };

// Mirrors teahouse/tichu/sim/conventions.py.
enum { BEST_UNLESS_CALLING, ALWAYS_BEST, OWN_JUDGEMENT, GIFT_RULES };
typedef struct { uint8_t gift, odd_and_even, wishes_for_gift; } Conventions;
static const Conventions USUAL = {BEST_UNLESS_CALLING, 1, 1};

typedef struct {
  Conventions conventions[4];
  Cards hands[4], played[4];
  // gifts[giver][receiver]
  Cards gifts[4][4];
  Move top;
  int gifts_made, turn, owner, pot, wish, wishing, over, outs;
  int out[4], taken[4], stakes[4];
  // The lowest play of each shape that a seat left to an opponent, and the shape of its last lead
  // plus one.
  uint8_t refused[4][SHAPES], led[4];
} Position;

static inline int shape_of(Move move) {
  if (move.kind == STAIRS) return move.size == 4 ? 4 : 5;
  if (move.kind == STRAIGHT) return MIN(move.size + 1, 8);
  return move.kind == BOMB ? 9 : MAX(move.kind - SINGLE, 0);
}

static inline int is_calling(const Position *p, int seat) { return p->stakes[seat] && !p->outs; }
static inline int is_helping(const Position *p, int seat) {
  return is_calling(p, seat ^ 2) && !is_calling(p, seat);
}
static inline int receiver(int seat, int kind) {
  return (seat + (kind == GIVE_PARTNER ? 2 : kind == GIVE_NEXT ? 1 : 3)) & 3;
}
static inline Cards incoming(const Position *p, int seat) {
  return p->gifts[0][seat] | p->gifts[1][seat] | p->gifts[2][seat] | p->gifts[3][seat];
}

static int first_with_cards(const Position *p, int seat) {
  while (!p->hands[seat & 3]) seat++;
  return seat & 3;
}

static void close_trick(Position *p) {
  int to = p->owner, next = (to + 1) & 3;
  if (p->top.cards == DRAGON)
    to = size_of(p->hands[next]) >= size_of(p->hands[next ^ 2]) ? next : next ^ 2;
  p->taken[to] += p->pot;
  p->pot = 0;
  p->top = (Move){0};
  p->turn = first_with_cards(p, p->owner);
}

static void move_on(Position *p) {
  do p->turn = (p->turn + 1) & 3;
  while (p->turn != p->owner && !p->hands[p->turn]);
  if (p->turn == p->owner) close_trick(p);
}

// Whether the odd and even rule wants the two gifts the other way round.
static int are_misplaced(Cards to_next, Cards to_previous) {
  int next = rank_of(to_next), previous = rank_of(to_previous);
  if ((to_next | to_previous) & ~SUITED) return 0;
  if (next % 2 != previous % 2) return previous % 2;
  return next % 2 ? next > previous : next < previous;
}

static void give(Position *p, Move move) {
  Cards *gifts = p->gifts[p->turn], *to_next = &gifts[receiver(p->turn, GIVE_NEXT)];
  Cards card = move.cards;
  if (move.kind == GIVE_PREVIOUS && p->conventions[p->turn].odd_and_even &&
      are_misplaced(*to_next, card)) {
    card = *to_next;
    *to_next = move.cards;
  }
  gifts[receiver(p->turn, move.kind)] = card;
  p->hands[p->turn] ^= move.cards;
  p->turn = ++p->gifts_made / 3;
  if (p->gifts_made < GIFTS) return;
  for (int seat = 0; seat < 4; seat++)
    if ((p->hands[seat] |= incoming(p, seat)) & MAHJONG) p->turn = seat;
}

static void step(Position *p, Move move) {
  int seat = p->turn;
  if (move.kind == PASS) {
    uint8_t *refused = &p->refused[seat][shape_of(p->top)];
    if ((seat ^ p->owner) & 1 && (!*refused || p->top.rank < *refused)) *refused = p->top.rank;
    move_on(p);
  } else if (move.kind == WISH) {
    p->wish = move.rank;
    p->wishing = 0;
    move_on(p);
  } else if (move.kind > BOMB) {
    give(p, move);
  } else {
    if (!p->top.kind) p->led[seat] = shape_of(move) + 1;
    if (move.cards & of_rank(p->wish)) p->wish = 0;
    p->played[seat] |= move.cards;
    p->pot += points(move.cards);
    p->top = move;
    p->owner = seat;
    if (!(p->hands[seat] ^= move.cards)) p->out[p->outs++] = seat;
    p->over = p->outs == 3 || (p->outs == 2 && p->out[0] == (p->out[1] ^ 2));
    if (p->over || move.kind == DOG_LEAD) {
      close_trick(p);
      p->turn = first_with_cards(p, seat + 2);
    } else if (move.cards & MAHJONG) {
      p->wishing = 1;
    } else {
      move_on(p);
    }
  }
}

// The points of seats 0 and 2 less those of seats 1 and 3.
static int margin(const Position *p) {
  int first = p->out[0], team[2] = {0, 0};
  if (p->outs == 2) team[first & 1] = 200;
  for (int seat = 0; seat < 4; seat++) {
    team[seat & 1] += seat == first ? p->stakes[seat] : -p->stakes[seat];
    if (p->outs == 2) continue;
    team[(p->hands[seat] ? first : seat) & 1] += p->taken[seat];
    team[~seat & 1] += points(p->hands[seat]);
  }
  return team[0] - team[1];
}

// Deals the first eight cards. The other six of each seat go to `rest`.
static Position deal(uint64_t *rng, Cards rest[4]) {
  Position p = {0};
  Cards deck[56], left = DECK;
  for (int i = 0; i < 56; i++, left &= left - 1) {
    int other = random_bits(rng) % (i + 1);
    if (other != i) deck[i] = deck[other];
    deck[other] = lowest(left);
  }
  for (int seat = 0; seat < 4; seat++) rest[seat] = 0;
  for (int i = 0; i < 56; i++) (i < 32 ? p.hands : rest)[i & 3] |= deck[i];
  return p;
}
