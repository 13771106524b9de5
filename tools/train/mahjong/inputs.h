// What the network is told. Mirrors teahouse/mahjong/bots/inputs.py; input_layout.py there explains each block.
#pragma once
#include <stdlib.h>

#include "layout.h"
#include "table.h"

#define ADD_STEPS(in, base, steps, value) \
  for (unsigned s = 0; s < sizeof steps / sizeof(int) && steps[s] <= (value); s++) add(in, base + s)

typedef struct { const Table *t; int seat, unseen[KINDS]; } Sight;

static inline int edge(int tile) { return tile >= HONOURS ? 0 : MIN(3, MIN(tile % 9 + 1, 9 - tile % 9)); }
static inline int has_neighbour(int tile, int gap) {
  return !gap || (tile < HONOURS && tile % 9 + gap >= 0 && tile % 9 + gap < 9);
}
static inline const Seat *rival(const Sight *s, int away) { return &s->t->seats[(s->seat + away) % 4]; }

static int last_shed(const Seat *seat, int tile, int gap) {
  return MAX(has_neighbour(tile, -gap) ? seat->shed[tile - gap] : 0,
             has_neighbour(tile, gap) ? seat->shed[tile + gap] : 0);
}

static int age(const Sight *s, int clock) {
  int since = s->t->clock - clock;
  return clock ? (since >= 4) + (since >= 8) + (since >= 16) : 4;
}

static int sources(const Sight *s, int way, int shanten) {
  return way == PUNG || (!shanten && !s->t->taisen) ? 4 : s->t->taisen || way == CHOW ? 2 : 1;
}

static int best_wait(const Sight *s, Hand hand, int drawn) {
  int spare[KINDS], best = 0;
  change(&hand, drawn, 1);
  for (int i = spare_tiles(&hand, spare); i--;) {
    int supply = 0;
    change(&hand, spare[i], -1);
    EACH_TILE(tile) if (s->unseen[tile] && is_useful(&hand, tile, 0))
      supply += s->unseen[tile] * sources(s, s->t->taisen ? best_way(&hand, tile, 0) : DRAWN, 0);
    change(&hand, spare[i], 1);
    best = MAX(best, supply);
  }
  return best;
}

static int side(const Hand *hand, int tile, int way) {
  if (!has_neighbour(tile, way)) return 0;
  int beside = MIN(hand->of[tile + way], 2);
  return has_neighbour(tile, 2 * way) ? 4 + 2 * beside + !!hand->of[tile + 2 * way] : 1 + beside;
}

static void add_hand(Inputs *in, const Sight *s, Hand hand, int waiting) {
  int shanten = distance(&hand), near = MIN(shanten, 2), taisen = s->t->taisen;
  int supply = 0, ahead = 0;
  add(in, SHANTEN + (2 * s->t->four + taisen) * 6 + MIN(shanten, 5));
  add(in, WAITING + (2 * waiting + taisen) * 3 + near);
  add(in, NEEDED + hand.groups);
  EACH_TILE(tile) {
    if (!s->unseen[tile] || !is_useful(&hand, tile, shanten)) continue;
    int way = best_way(&hand, tile, shanten), rate = s->unseen[tile] * sources(s, way, shanten);
    supply += rate;
    add(in, USEFUL + (((taisen * 3 + near) * 3 + way) * 4 + edge(tile)) * 4 + s->unseen[tile] - 1);
    if (shanten > 1) continue;
    int shedders = 0, before = 0;
    for (int away = 1; away < 4; away++)
      shedders += before = last_shed(rival(s, away), tile, 0) || last_shed(rival(s, away), tile, 1);
    add(in, SHED + (shanten * 4 + shedders) * 2 + before);
    if (shanten) ahead += rate * best_wait(s, hand, tile);
  }
  ADD_STEPS(in, SUPPLY + 18 * MIN(shanten, 3), SUPPLY_STEPS, supply);
  ADD_STEPS(in, AHEAD, WAIT_STEPS, ahead / MAX(supply, 1));
  EACH_TILE(tile) {
    if (!hand.of[tile]) continue;
    int a = side(&hand, tile, -1), b = side(&hand, tile, 1), high = MAX(a, b);
    int shape = tile >= HONOURS ? SUITED_SHAPES + MIN(s->unseen[tile], 3) : high * (high + 1) / 2 + MIN(a, b);
    add(in, SHAPE + 3 * shape + MIN(hand.of[tile], 3) - 1);
  }
}

static void add_table(Inputs *in, const Sight *s) {
  add(in, WALL + MIN((TILES - s->t->drawn) / 8, 10));
  for (int away = 1, base = RIVALS; away < 4; away++, base += RIVAL_SIZE) {
    const Seat *seat = rival(s, away);
    add(in, base + 5 * s->t->four + seat->exposed);
    add(in, base + RIVAL_TAKES + MIN(seat->takes, 4));
    add(in, base + RIVAL_LAST + (seat->discards ? edge(seat->last) : 4));
    ADD_STEPS(in, base + RIVAL_TURNS, TURN_STEPS, seat->discards);
  }
}

static void add_discard(Inputs *in, const Sight *s, int tile) {
  int pairs[3][2], chows = 0, latest = 0;
  for (int i = chow_partners(tile, pairs); i--;) chows += s->unseen[pairs[i][0]] * s->unseen[pairs[i][1]];
  for (int away = 0; away < 4; away++) latest = MAX(latest, rival(s, away)->shed[tile]);
  add(in, DISCARD + (4 * s->t->taisen + edge(tile)) * 4 + MIN(s->unseen[tile], 3));
  add(in, DISCARD_CHOWS + MIN(chows / 8, 5));
  add(in, DISCARD_AGE + age(s, latest));
  for (int away = 1, base = RISKS; away < 4; away++, base += RISK_SIZE) {
    const Seat *seat = rival(s, away);
    int nearest = 3;
    for (int gap = 0; gap < 4; gap++) add(in, base + 5 * gap + age(s, last_shed(seat, tile, gap)));
    add(in, base + RISK_LET_BY + age(s, rival(s, away - 1)->shed[tile]));
    for (int gap = -2; gap <= 2; gap++)
      if (has_neighbour(tile, gap) && seat->taken[tile + gap]) nearest = MIN(nearest, abs(gap));
    add(in, base + RISK_TAKEN + nearest);
  }
}

static Sight sight_of(const Table *t, int seat) {
  Sight s = {t, seat, {0}};
  count_unseen(t, seat, s.unseen);
  return s;
}

static void discard_inputs(Inputs *in, const Sight *s, Hand hand, int tile) {
  in->count = 0;
  change(&hand, tile, -1);
  add_table(in, s);
  add_hand(in, s, hand, 0);
  add_discard(in, s, tile);
}

static void pass_inputs(Inputs *in, const Sight *s) {
  in->count = 0;
  add_table(in, s);
  add_hand(in, s, s->t->seats[s->seat].hand, (s->seat - s->t->turn + 4) % 4);
}
