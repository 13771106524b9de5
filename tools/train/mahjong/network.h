// A network on sparse binary inputs: three rectified layers and two outputs, trained by Adam.
// Whoever includes this first sets its sizes: ROWS, WIDE and MIDDLE.
#pragma once
#include <math.h>
#include <string.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "../basics.h"

// Vectors wider than the processor's own are several times slower.
#if defined __AVX512F__
enum { LANES = 16 };
#elif defined __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
// So many sums fit in registers.
enum { STRIP = 8 * LANES };
enum { NARROW = 32, OUTPUTS = 2 };
typedef float Vector __attribute__((vector_size(4 * LANES), may_alias));
#define ALIGNED __attribute__((aligned(64)))
#define INLINE static inline __attribute__((always_inline))
#define EACH_VECTOR(v, width) _Pragma("GCC unroll 16") for (int v = 0; v < (width) / LANES; v++)

// The last row of a dense layer is its bias. The first layer needs none.
typedef struct {
  float first[ROWS][WIDE], second[WIDE + 1][MIDDLE], third[MIDDLE + 1][NARROW];
  float last[OUTPUTS][NARROW];
} ALIGNED Network;
enum { WEIGHTS = sizeof(Network) / sizeof(float) };

// The sums before they are rectified.
typedef struct { float wide[WIDE], middle[MIDDLE], narrow[NARROW]; } ALIGNED Sums;
typedef struct { Network weights, mean, square; } Learner;

static inline void add_rows(const Network *net, const Inputs *in, const float *from, float *to) {
  for (int start = 0; start < WIDE; start += STRIP) {
    Vector sum[STRIP / LANES];
    EACH_VECTOR(v, STRIP) sum[v] = from ? ((const Vector *)(from + start))[v] : (Vector){0};
    for (int i = 0; i < in->count; i++)
      EACH_VECTOR(v, STRIP) sum[v] += ((const Vector *)(net->first[in->at[i]] + start))[v];
    EACH_VECTOR(v, STRIP) ((Vector *)(to + start))[v] = sum[v];
  }
}

static void backward_rows(Network *gradient, const Inputs *in, const float *delta) {
  for (int i = 0; i < in->count; i++) {
    Vector *row = (Vector *)gradient->first[in->at[i]];
    EACH_VECTOR(v, WIDE) row[v] += ((const Vector *)delta)[v];
  }
}

INLINE int positives(const float *sums, int width, int *found) {
  int count = 0;
#ifdef __AVX512F__
  __m512i places = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
  for (int i = 0; i < width; i += LANES) {
    __mmask16 mask = _mm512_cmp_ps_mask(_mm512_load_ps(sums + i), _mm512_setzero_ps(), _CMP_GT_OQ);
    _mm512_storeu_si512(found + count, _mm512_maskz_compress_epi32(mask, places));
    count += __builtin_popcount(mask);
    places = _mm512_add_epi32(places, _mm512_set1_epi32(LANES));
  }
#elif defined __AVX2__
  for (int start = 0; start < width; start += 64) {
    uint64_t mask = 0;
    for (int i = 0; i < 64 && start + i < width; i += LANES) {
      __m256 above = _mm256_cmp_ps(_mm256_load_ps(sums + start + i), _mm256_setzero_ps(), _CMP_GT_OQ);
      mask |= (uint64_t)_mm256_movemask_ps(above) << i;
    }
    for (; mask; mask &= mask - 1) found[count++] = start + __builtin_ctzll(mask);
  }
#else
  for (int i = 0; i < width; i++) {
    found[count] = i;
    count += sums[i] > 0;
  }
#endif
  return count;
}

INLINE float total(Vector vector) {
#ifdef __AVX512F__
  return _mm512_reduce_add_ps(vector);
#elif defined __AVX2__
  __m128 four = _mm256_castps256_ps128(vector) + _mm256_extractf128_ps(vector, 1);
  __m128 two = four + _mm_movehl_ps(four, four);
  return two[0] + two[1];
#else
  float sum = 0;
  for (int i = 0; i < LANES; i++) sum += vector[i];
  return sum;
#endif
}

INLINE void dense(const float *weights, const float *in, int from, float *out, int to) {
  int active[WIDE + LANES], count = positives(in, from, active);
  Vector sum[MIDDLE / LANES];
  EACH_VECTOR(v, to) sum[v] = ((const Vector *)(weights + from * to))[v];
  for (int i = 0; i < count; i++)
    EACH_VECTOR(v, to) sum[v] += in[active[i]] * ((const Vector *)(weights + active[i] * to))[v];
  EACH_VECTOR(v, to) ((Vector *)out)[v] = sum[v];
}

INLINE void backward_dense(const float *weights, float *gradient, const float *in, float *in_delta,
                        int from, const float *out_delta, int to) {
  int active[WIDE + LANES], count = positives(in, from, active);
  Vector delta[MIDDLE / LANES];
  EACH_VECTOR(v, to) delta[v] = ((const Vector *)out_delta)[v];
  EACH_VECTOR(v, to) ((Vector *)(gradient + from * to))[v] += delta[v];
  memset(in_delta, 0, from * sizeof(float));
  for (int i = 0; i < count; i++) {
    int unit = active[i];
    float level = in[unit];
    Vector dot = {0};
    EACH_VECTOR(v, to) {
      ((Vector *)(gradient + unit * to))[v] += level * delta[v];
      dot += ((const Vector *)(weights + unit * to))[v] * delta[v];
    }
    in_delta[unit] = total(dot);
  }
}

static float forward_from_middle(const Network *net, Sums *sums, int output) {
  dense((const float *)net->third, sums->middle, MIDDLE, sums->narrow, NARROW);
  float result = 0;
  for (int i = 0; i < NARROW; i++) result += MAX(sums->narrow[i], 0) * net->last[output][i];
  return result;
}

// Carries on from `sums->wide`.
static inline float forward(const Network *net, Sums *sums, int output) {
  dense((const float *)net->second, sums->wide, WIDE, sums->middle, MIDDLE);
  return forward_from_middle(net, sums, output);
}

// Leaves the first layer's share in `delta->wide`.
static void backward(const Network *net, Network *gradient, const Sums *sums, int output,
                     float slope, Sums *delta) {
  for (int i = 0; i < NARROW; i++) {
    gradient->last[output][i] += slope * MAX(sums->narrow[i], 0);
    delta->narrow[i] = sums->narrow[i] > 0 ? slope * net->last[output][i] : 0;
  }
  backward_dense((const float *)net->third, (float *)gradient->third, sums->middle, delta->middle,
              MIDDLE, delta->narrow, NARROW);
  backward_dense((const float *)net->second, (float *)gradient->second, sums->wide, delta->wide, WIDE,
              delta->middle, MIDDLE);
}

static void randomise(float *weights, int count, float spread, uint64_t *rng) {
  for (int i = 0; i < count; i++) weights[i] = spread * (2 * uniform(rng) - 1);
}

static inline void initialise(Network *net, uint64_t *rng) {
  randomise((float *)net->first, ROWS * WIDE, 0.08f, rng);
  randomise((float *)net->second, WIDE * MIDDLE, 0.15f, rng);
  randomise((float *)net->third, MIDDLE * NARROW, 0.25f, rng);
  randomise((float *)net->last, OUTPUTS * NARROW, 0.2f, rng);
}

// Climbs the gradient and clears it. Weights stay within 1, so that one byte can hold each.
static void adam_step(float *restrict weights, float *restrict mean, float *restrict square,
                  float *restrict slopes, int count, float rate) {
  for (int i = 0; i < count; i++) {
    mean[i] += 0.1f * (slopes[i] - mean[i]);
    square[i] += 0.002f * (slopes[i] * slopes[i] - square[i]);
    float moved = weights[i] + rate * (mean[i] / (sqrtf(square[i]) + 1e-3f) - 0.01f * weights[i]);
    weights[i] = CLAMP(moved, -1.0f, 1.0f);
    slopes[i] = 0;
  }
}

static void adam(Learner *learner, Network *gradient, float rate) {
  adam_step((float *)&learner->weights, (float *)&learner->mean, (float *)&learner->square,
        (float *)gradient, WEIGHTS, rate);
}
