// The opponents in training. Mirrors teahouse/mahjong/bots/medium.py.
#pragma once
#include "inputs.h"

// Lower is better: by the supply of useful tiles, and then by how little the discard promises.
static int medium_discard(const Sight *s, Hand hand, int *standing) {
  int spare[KINDS], count = spare_tiles(&hand, spare), shanten = distance(&hand);
  int best = 0, least = 1 << 30, pairs[3][2];
  for (int i = 0; i < count; i++) {
    int supply = 0, promise = 0;
    change(&hand, spare[i], -1);
    EACH_TILE(tile) {
      if (!is_useful(&hand, tile, shanten)) continue;
      int way = DRAWN;
      for (int p = chow_partners(tile, pairs); p--;) way |= hand.of[pairs[p][0]] && hand.of[pairs[p][1]];
      supply += s->unseen[tile] * sources(s, hand.of[tile] >= 2 ? PUNG : way, shanten);
    }
    for (int p = chow_partners(spare[i], pairs); p--;)
      promise += (hand.of[pairs[p][0]] ? 8 : s->unseen[pairs[p][0]]) *
                 (hand.of[pairs[p][1]] ? 8 : s->unseen[pairs[p][1]]);
    promise = promise / 4 + s->unseen[spare[i]] * (1 + 4 * hand.of[spare[i]]);
    change(&hand, spare[i], 1);
    if (promise - 1000 * supply >= least) continue;
    least = promise - 1000 * supply, best = spare[i], *standing = 1000 * shanten - supply;
  }
  return best;
}

static Claim medium_answer(const Sight *s, int tile, const Claim *claims, int count) {
  const Hand *hand = &s->t->seats[s->seat].hand;
  Claim best = {PASSES, 0, 0};
  for (int i = 0, least = 1 << 30, standing = 0; i < count; i++) {
    Hand kept = after_claim(*hand, claims[i], tile);
    if (distance(&kept) >= distance(hand)) continue;
    medium_discard(s, kept, &standing);
    if (standing < least) least = standing, best = claims[i];
  }
  return best;
}
