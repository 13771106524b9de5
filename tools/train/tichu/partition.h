// The cheapest split of a hand into plays. Mirrors teahouse/tichu/sim/partition.py.
#pragma once
#include "position.h"

static const short COSTS[SHAPES][RANKS] = {
    {130, 60, 100, 96, 92, 87, 82, 76, 69, 61, 52, 42, 30, 10, -45, -75, -95},
    {0, 0, 100, 95, 90, 84, 78, 71, 63, 54, 43, 29, 8, -25, -75},
    {0, 0, 70, 65, 60, 54, 48, 42, 35, 28, 20, 11, 1, -10, -22},
    {0, 0, 60, 56, 52, 47, 42, 37, 31, 25, 18, 11, 3, -5, -14},
    {0, 0, 0, 70, 66, 61, 56, 50, 44, 37, 29, 20, 10, -1, -14},
    {0, 0, 0, 0, 22, 20, 18, 16, 14, 12, 10, 7, 4, 2, 0},
    {0, 0, 0, 0, 0, 58, 54, 49, 44, 38, 31, 24, 16, 7, -4},
    {0, 0, 0, 0, 0, 0, 40, 36, 32, 28, 23, 18, 12, 6, 0},
    {0, 0, 0, 0, 0, 0, 0, 20, 18, 16, 13, 10, 7, 4, 0},
    {0, 0, -100, -100, -100, -100, -100, -100, -100, -100, -100, -100, -100, -100, -100},
};

// Each play is `shape * RANKS + rank`.
typedef struct { int16_t cost; uint8_t count, plays[21]; } Partition;

// Threads share these without a lock: an entry that was read while it was written fails its check.
typedef struct { uint64_t check; union { Partition found; uint64_t words[3]; }; } KnownSplit;
enum { SPLIT_BITS = 24 };
static KnownSplit known_splits[1 << SPLIT_BITS] __attribute__((aligned(64)));
static Partition split(uint64_t counts);

static inline uint64_t one(int rank) { return (uint64_t)1 << 4 * rank; }
static inline int count_at(uint64_t counts, int rank) { return counts >> 4 * rank & 15; }

static inline KnownSplit *slot_of(uint64_t counts) {
  return &known_splits[counts * 0x9E3779B97F4A7C15 >> (64 - SPLIT_BITS)];
}
static inline uint64_t checksum(const KnownSplit *entry) {
  return entry->words[0] ^ entry->words[1] ^ entry->words[2];
}

static void add_play(Partition *found, int shape, int rank) {
  found->cost += COSTS[shape][rank];
  found->plays[found->count++] = shape * RANKS + rank;
}

static void try_play(Partition *best, int kind, int size, int rank, uint64_t rest) {
  Partition found = split(rest);
  add_play(&found, shape_of((Move){kind, size, rank, 0}), rank);
  if (found.cost < best->cost) *best = found;
}

static void try_runs(Partition *best, uint64_t counts, int kind, int low) {
  int width = kind == STAIRS ? 2 : 1, wild = !!(counts & PHOENIX);
  uint64_t rest = counts;
  for (int high = low; high <= ACE; high++) {
    int count = MIN(count_at(counts, high), width), size = (high - low + 1) * width;
    if (count < width) {
      if (count < width - 1 || !wild || high == 1) return;
      wild = 0;
      rest -= PHOENIX;
    }
    rest -= count * one(high);
    if (size >= 6 - width) try_play(best, kind, size, high, rest);
    else if (kind == STRAIGHT && size == 4 && high == ACE && wild)
      try_play(best, kind, 5, ACE, rest - PHOENIX);
  }
}

// Tries each play that uses the lowest card.
static Partition find_split(uint64_t counts) {
  Partition best = {.cost = INT16_MAX};
  int low = __builtin_ctzll(counts) >> 2, count = count_at(counts, low);
  int wild = counts & PHOENIX && low > 1;
  for (int size = 1; size <= count; size++)
    try_play(&best, size == 4 ? BOMB : SINGLE + size - 1, size, low, counts - size * one(low));
  if (low == PHOENIX_RANK) return best;
  if (wild && count < 3)
    try_play(&best, SINGLE + count, count + 1, low, counts - count * one(low) - PHOENIX);
  for (int other = low + 1; count >= 2 && other <= ACE; other++) {
    int more = count_at(counts, other);
    uint64_t rest = counts - 2 * one(low) - 2 * one(other);
    if (more >= 3) try_play(&best, FULL_HOUSE, 5, other, rest - one(other));
    if (more >= 2 && count >= 3) try_play(&best, FULL_HOUSE, 5, low, rest - one(low));
    if (more == 2 && wild) try_play(&best, FULL_HOUSE, 5, other, rest - PHOENIX);
  }
  try_runs(&best, counts, STAIRS, low);
  try_runs(&best, counts, STRAIGHT, low);
  return best;
}

static Partition split(uint64_t counts) {
  if (!counts) return (Partition){0};
  KnownSplit entry = *slot_of(counts);
  // Keeps the compiler from reading the shared entry again after the check.
  __asm__("" : "+m"(entry));
  if ((entry.check ^ checksum(&entry)) == counts) return entry.found;
  entry.found = find_split(counts);
  entry.check = counts ^ checksum(&entry);
  *slot_of(counts) = entry;
  return entry.found;
}

static inline uint64_t counts_to_split(Cards hand) { return tally(hand & ~(DOG | DRAGON)); }

static Partition partition(Cards hand) {
  Partition found = split(counts_to_split(hand));
  if (hand & DOG) add_play(&found, 0, 0);
  if (hand & DRAGON) add_play(&found, 0, DRAGON_RANK);
  return found;
}

// About the highest play of each shape that a set of cards can make, or 0.
typedef struct { uint8_t rank[SHAPES]; } Ceilings;

static Ceilings ceilings(Cards cards) {
  uint64_t counts = tally(cards & SUITED), tops = JADE << 3;
  uint64_t ones = (counts + 7 * JADE) & tops, twos = (counts + 6 * JADE) & tops;
  uint64_t threes = (counts + 5 * JADE) & tops, stairs = twos & twos << 4;
  uint64_t five = ones & ones << 4 & ones << 8 & ones << 12 & ones << 16, six = five & five << 4;
  int triple = rank_of(cards & PHOENIX ? twos : threes);
  return (Ceilings){{rank_of(cards), rank_of(cards & PHOENIX ? ones : twos), triple, triple,
                     rank_of(stairs), rank_of(stairs & stairs << 4), rank_of(five), rank_of(six),
                     rank_of(six & six << 4), 0}};
}
