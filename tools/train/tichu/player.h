// A network as it plays: its first two layers are rounded, just as in the engine's weights.
//
// Whole numbers add up several times faster, training allows for the rounding, and coarse weights
// compress well.
#pragma once
#include <stdio.h>
#include <stdlib.h>

#include "inputs.h"
enum { ROWS = MAX((int)POLICY_INPUTS, (int)VALUE_INPUTS), WIDE = 256, MIDDLE = 96 };
#include "../network.h"

// As in teahouse/core/network.py.
enum { LEVEL_ONE = 128, DENSE_ONE = 1024, DENSE_WEIGHTS = WEIGHTS - ROWS * WIDE };

typedef struct {
  int8_t first[ROWS][WIDE];
  int16_t second[WIDE][MIDDLE];
  const Network *net;
} ALIGNED Rounded;
typedef struct { int16_t at[WIDE]; } ALIGNED Levels;
static const Levels NO_LEVELS;

// To the nearest `step` levels.
static void round_off(Rounded *rounded, const Network *net, int step) {
  const float *restrict from = (const float *)net->first;
  int8_t *restrict to = (int8_t *)rounded->first;
  float scale = (float)LEVEL_ONE / step;
  for (int i = 0; i < ROWS * WIDE; i++)
    to[i] = MIN((int)rintf(from[i] * scale) * step, LEVEL_ONE - step);
  for (int row = 0; row < WIDE; row++)
    for (int unit = 0; unit < MIDDLE; unit++)
      rounded->second[row][unit] = rintf(net->second[row][unit] * DENSE_ONE);
  rounded->net = net;
}

static void gather(const Rounded *rounded, const Inputs *in, const Levels *from, Levels *to) {
#ifdef __AVX2__
  for (int start = 0; start < WIDE; start += 128) {
    __m256i sum[8];
    for (int v = 0; v < 8; v++) sum[v] = ((const __m256i *)(from->at + start))[v];
    for (int i = 0; i < in->count; i++) {
      const __m128i *row = (const __m128i *)(rounded->first[in->at[i]] + start);
      for (int v = 0; v < 8; v++) sum[v] = _mm256_add_epi16(sum[v], _mm256_cvtepi8_epi16(row[v]));
    }
    for (int v = 0; v < 8; v++) ((__m256i *)(to->at + start))[v] = sum[v];
  }
#else
  *to = *from;
  for (int i = 0; i < in->count; i++)
    for (int unit = 0; unit < WIDE; unit++) to->at[unit] += rounded->first[in->at[i]][unit];
#endif
}

// The second layer's sums. Most of training's time goes here.
static void second_layer(const Rounded *rounded, const Levels *levels, Sums *sums) {
  int active[WIDE + LANES], count = positives(sums->wide, WIDE, active);
  int32_t totals[MIDDLE] ALIGNED = {0};
#ifdef __AVX2__
  // Two rows at a time, interleaved, as one instruction multiplies and adds a pair.
  __m256i low[MIDDLE / 16] = {0}, high[MIDDLE / 16] = {0};
  active[count] = 0;
  for (int i = 0; i < count; i += 2) {
    int other_level = i + 1 < count ? levels->at[active[i + 1]] : 0;
    __m256i both = _mm256_set1_epi32(levels->at[active[i]] | other_level << 16);
    const __m256i *row = (const __m256i *)rounded->second[active[i]];
    const __m256i *other = (const __m256i *)rounded->second[active[i + 1]];
    for (int v = 0; v < MIDDLE / 16; v++) {
      __m256i a = row[v], b = other[v];
      low[v] = _mm256_add_epi32(low[v], _mm256_madd_epi16(_mm256_unpacklo_epi16(a, b), both));
      high[v] = _mm256_add_epi32(high[v], _mm256_madd_epi16(_mm256_unpackhi_epi16(a, b), both));
    }
  }
  for (int v = 0; v < MIDDLE / 16; v++) {
    ((__m256i *)totals)[2 * v] = _mm256_permute2x128_si256(low[v], high[v], 0x20);
    ((__m256i *)totals)[2 * v + 1] = _mm256_permute2x128_si256(low[v], high[v], 0x31);
  }
#else
  for (int i = 0; i < count; i++)
    for (int unit = 0; unit < MIDDLE; unit++)
      totals[unit] += levels->at[active[i]] * rounded->second[active[i]][unit];
#endif
  const float *bias = rounded->net->second[WIDE];
  for (int unit = 0; unit < MIDDLE; unit++)
    sums->middle[unit] = bias[unit] + totals[unit] * (1.0f / LEVEL_ONE / DENSE_ONE);
}

// One output, for those inputs on top of some that were gathered before.
static float evaluate(const Rounded *rounded, const Levels *shared, const Inputs *in, int output,
                      Sums *sums) {
  Levels levels;
  gather(rounded, in, shared, &levels);
  for (int unit = 0; unit < WIDE; unit++) sums->wide[unit] = levels.at[unit] * (1.0f / LEVEL_ONE);
  second_layer(rounded, &levels, sums);
  return forward_from_middle(rounded->net, sums, output);
}

// What the seat on turn knows, ready for scoring its moves.
typedef struct { Levels levels; Inputs inputs; Outlook outlook; } Sight;
enum { SCORE, CALL_ODDS };

static void look(Sight *sight, const Rounded *policy, const Position *p) {
  sight->outlook = seat_inputs(&sight->inputs, p);
  gather(policy, &sight->inputs, &NO_LEVELS, &sight->levels);
}

static inline int may_call(const Position *p) {
  return !p->outs && !p->stakes[p->turn] && !p->stakes[p->turn ^ 2];
}
static inline int is_time_for_tichu(const Position *p, const Moves *moves) {
  return p->gifts_made == GIFTS && !p->played[p->turn] && moves->at[0].kind != PASS;
}
static inline int stake_of(int call) { return call == GRAND ? 200 : 100; }
static inline float chance_of(float log_odds) { return 1 / (1 + expf(-log_odds)); }

static float call_chance(const Rounded *policy, const Position *p, int call) {
  Sight sight;
  Inputs in;
  Sums sums;
  look(&sight, policy, p);
  move_inputs(&in, p, &sight.outlook, (Move){call, 0, 0, 0});
  return chance_of(evaluate(policy, &sight.levels, &in, CALL_ODDS, &sums));
}

// The best move once each score is off by up to `noise`.
static Move favourite(const Rounded *policy, const Position *p, const Moves *moves, float noise,
                      uint64_t *rng) {
  if (moves->count == 1) return moves->at[0];
  Sight sight;
  Inputs in;
  Sums sums;
  Move best = moves->at[0];
  float most = -1e9f;
  look(&sight, policy, p);
  for (int i = 0; i < moves->count; i++) {
    move_inputs(&in, p, &sight.outlook, moves->at[i]);
    float score = evaluate(policy, &sight.levels, &in, SCORE, &sums);
    if (noise) score += noise * uniform(rng);
    if (score > most) most = score, best = moves->at[i];
  }
  return best;
}

// Reads one of the engine's weights files. Rows that it lacks are left as they are.
static void read_weights(Network *net, const char *path) {
  static uint8_t data[ROWS * WIDE + 2 * DENSE_WEIGHTS + 1];
  FILE *file = fopen(path, "rb");
  long first = file ? (long)fread(data, 1, sizeof data, file) - 2 * DENSE_WEIGHTS : 0;
  if (first <= 0 || first % WIDE) fprintf(stderr, "%s holds no such network\n", path), exit(1);
  fclose(file);
  for (int i = 0; i < first; i++) ((float *)net)[i] = (data[i] - LEVEL_ONE) / (float)LEVEL_ONE;
  for (int i = 0; i < DENSE_WEIGHTS; i++) {
    int16_t weight = data[first + 2 * i] | data[first + 2 * i + 1] << 8;
    ((float *)net)[ROWS * WIDE + i] = weight / (float)DENSE_ONE;
  }
}
