// Concealed tiles, and how far they are from ready. Mirrors teahouse/mahjong/distance.py.
#pragma once
#include <string.h>

#include "../basics.h"

enum { KINDS = 34, HONOURS = 27, GOALS = 10, MAX_TABLES = 8192, FAR = 40 };
enum { DRAWN, CHOW, PUNG };
#define EACH_TILE(tile) for (int tile = 0; tile < KINDS; tile++)

// `keys` are each suit's counts in base five, and `groups` are those still to find.
typedef struct { int8_t of[KINDS]; int keys[4], groups; } Hand;
typedef struct { uint8_t missing[GOALS]; } Costs;

static const int FIVES[] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625, 1953125};
static Costs tables[MAX_TABLES];
static uint16_t table_count = 1, table_of[2][1953125], merged[MAX_TABLES][MAX_TABLES];

static inline void change(Hand *hand, int tile, int by) {
  hand->of[tile] += by;
  hand->keys[tile / 9] += by * FIVES[tile % 9];
}

static int number(Costs costs) {
  for (int i = 1; i < table_count; i++)
    if (!memcmp(&tables[i], &costs, sizeof costs)) return i;
  tables[table_count] = costs;
  return table_count++;
}

// Walks the ranks, knowing how many chows began two ranks and one rank earlier.
static Costs suit_costs(int key, int honours) {
  Costs best[3][3], next[3][3];
  memset(best, FAR, sizeof best);
  best[0][0].missing[0] = 0;
  for (int rank = 0; rank < (honours ? 7 : 9); rank++, key /= 5) {
    memset(next, FAR, sizeof next);
    for (int way = 0; way < 81; way++) {
      int ending = way % 3, midway = way / 3 % 3, begun = way / 9 % 3, alike = way / 27;
      int used = ending + midway + begun + (alike ? alike + 1 : 0);
      if (used > 4 || (begun && (honours || rank > 6))) continue;
      for (int goal = 0; goal + 2 * begun + alike < GOALS; goal++) {
        uint8_t *cost = &next[midway][begun].missing[goal + 2 * begun + alike];
        if (alike == 1 && goal & 1) continue;
        *cost = MIN(*cost, best[ending][midway].missing[goal] + MAX(0, used - key % 5));
      }
    }
    memcpy(best, next, sizeof best);
  }
  return best[0][0];
}

static inline int merge(int a, int b) {
  if (merged[a][b]) return merged[a][b];
  Costs both;
  for (int goal = 0; goal < GOALS; goal++) {
    both.missing[goal] = FAR;
    for (int part = 0; part <= goal; part += goal & 1 ? 1 : 2)
      both.missing[goal] =
          MIN(both.missing[goal], tables[a].missing[part] + tables[b].missing[goal - part]);
  }
  return merged[a][b] = number(both);
}

static inline int distance(const Hand *hand) {
  int suits[4];
  for (int suit = 0; suit < 4; suit++) {
    uint16_t *known = &table_of[suit == 3][hand->keys[suit]];
    suits[suit] = *known ? *known : (*known = number(suit_costs(hand->keys[suit], suit == 3)));
  }
  int all = merge(merge(suits[0], suits[1]), merge(suits[2], suits[3]));
  return tables[all].missing[2 * hand->groups + 1] - 1;
}

static inline int distance_after(Hand *hand, int tile, int by) {
  change(hand, tile, by);
  int found = distance(hand);
  change(hand, tile, -by);
  return found;
}

static Hand after_showing(Hand hand, int a, int b) {
  change(&hand, a, -1);
  change(&hand, b, -1);
  hand.groups = MAX(0, hand.groups - 1);
  return hand;
}

// The pairs of tiles that make a chow with this one. Returns how many.
static int chow_partners(int tile, int pairs[3][2]) {
  int count = 0;
  for (int low = tile - 2; low <= tile && tile < HONOURS; low++) {
    if (low < tile - tile % 9 || low % 9 > 6) continue;
    pairs[count][0] = low + (low == tile);
    pairs[count++][1] = low + 2 - (low + 2 == tile);
  }
  return count;
}

// The tiles that can go without setting the hand back. Returns how many.
static int spare_tiles(Hand *hand, int *spare) {
  int count = 0, now = distance(hand);
  EACH_TILE(tile) if (hand->of[tile] && distance_after(hand, tile, -1) == now) spare[count++] = tile;
  return count;
}

static inline int is_useful(Hand *hand, int tile, int shanten) {
  return hand->of[tile] < 4 && distance_after(hand, tile, 1) < shanten;
}

static int best_way(const Hand *hand, int tile, int shanten) {
  int pairs[4][2] = {{tile, tile}}, count = 1 + chow_partners(tile, pairs + 1);
  for (int i = 0; i < count && hand->groups; i++) {
    if (hand->of[pairs[i][0]] < 1 + !i || !hand->of[pairs[i][1]]) continue;
    Hand rest = after_showing(*hand, pairs[i][0], pairs[i][1]);
    if (distance(&rest) < shanten) return i ? CHOW : PUNG;
  }
  return DRAWN;
}
