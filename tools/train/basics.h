// What both trainers need: chance, and a list of a network's active inputs.
#pragma once
#include <stdint.h>

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(x, low, high) MIN(MAX(x, low), high)

typedef struct { int count; uint16_t at[256]; } Inputs;

static inline void add(Inputs *in, int index) { in->at[in->count++] = index; }

static inline uint32_t random_bits(uint64_t *state) {
  *state = *state * 6364136223846793005 + 1442695040888963407;
  return (*state ^ *state >> 29) * 0xBF58476D1CE4E5B9 >> 32;
}
static inline float uniform(uint64_t *state) { return (random_bits(state) >> 8) / 16777216.0f; }
