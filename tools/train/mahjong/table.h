// One hand of mahjong, in which nobody declines a win.
#pragma once
#include "hand.h"

enum { TILES = 136, MAX_TAKES = 4 };
enum { WINS, PUNGS, TAKES, CHOWS, PASSES };

// Best first. A pung or a chow shows the tiles `a` and `b`.
typedef struct { int kind, a, b; } Claim;
typedef struct {
  Hand hand;
  int8_t taken[KINDS];
  // The clock when the seat last discarded each tile, or 0.
  uint8_t shed[KINDS];
  int exposed, takes, discards, last;
} Seat;
// The clock counts discards. `open` counts the tiles that lie face up.
typedef struct {
  Seat seats[4];
  int8_t wall[TILES], open[KINDS];
  int four, taisen, drawn, clock, turn, takes;
} Table;

static void draw(Table *t, int seat) {
  change(&t->seats[t->turn = seat].hand, t->wall[t->drawn++], 1);
  t->takes = 0;
}

// Seat 0 deals.
static Table deal(int four, int taisen, uint64_t *rng) {
  Table t = {.four = four, .taisen = taisen};
  for (int i = 0; i < TILES; i++) {
    int other = random_bits(rng) % (i + 1);
    t.wall[i] = t.wall[other];
    t.wall[other] = i / 4;
  }
  for (int seat = 0; seat < 4; seat++) t.seats[seat].hand.groups = 3 + four;
  while (t.drawn < 53) draw(&t, t.drawn % 4);
  return t;
}

static void count_unseen(const Table *t, int seat, int *unseen) {
  EACH_TILE(tile) {
    unseen[tile] = 4 - t->open[tile] - t->seats[seat].hand.of[tile];
    for (int away = 1; away < 4; away++) unseen[tile] -= t->seats[(seat + away) % 4].taken[tile];
  }
}

static void show(Table *t, Seat *seat, int tile) {
  change(&seat->hand, tile, -1);
  seat->taken[tile] -= seat->taken[tile] > 0;
  t->open[tile]++;
}

static void discard(Table *t, int tile) {
  Seat *seat = &t->seats[t->turn];
  show(t, seat, tile);
  seat->shed[seat->last = tile] = ++t->clock;
  seat->discards++;
}

static int wins_on(Table *t, int seat, int tile) {
  Hand *hand = &t->seats[seat].hand;
  if (!t->taisen || seat == (t->turn + 1) % 4) return distance_after(hand, tile, 1) < 0;
  if (hand->of[tile] < 2) return 0;
  Hand rest = after_showing(*hand, tile, tile);
  return distance(&rest) < 0;
}

// The claims short of a win. Returns how many.
static int list_claims(const Table *t, int seat, int tile, Claim *claims) {
  const int8_t *held = t->seats[seat].hand.of;
  int count = 0, pairs[3][2], next = seat == (t->turn + 1) % 4;
  if (t->drawn == TILES) return 0;
  if (held[tile] >= 2) claims[count++] = (Claim){PUNGS, tile, tile};
  if (next && t->taisen && t->takes < MAX_TAKES) claims[count++] = (Claim){TAKES, 0, 0};
  for (int i = 0, chows = next && !t->taisen ? chow_partners(tile, pairs) : 0; i < chows; i++)
    if (held[pairs[i][0]] && held[pairs[i][1]])
      claims[count++] = (Claim){CHOWS, pairs[i][0], pairs[i][1]};
  return count;
}

static Hand after_claim(Hand hand, Claim claim, int tile) {
  if (claim.kind != TAKES) return after_showing(hand, claim.a, claim.b);
  change(&hand, tile, 1);
  return hand;
}

static void grant(Table *t, int claimer, Claim claim, int tile) {
  Seat *seat = &t->seats[t->turn = claimer];
  if (claim.kind == TAKES) {
    change(&seat->hand, tile, 1);
    t->open[tile]--, t->takes++, seat->taken[tile]++, seat->takes++;
    return;
  }
  show(t, seat, claim.a);
  show(t, seat, claim.b);
  seat->hand.groups = MAX(0, seat->hand.groups - 1);
  seat->exposed++;
}
