// Where the unseen cards lie, from what the policy is told of a position: one small rectified layer.
//
// An unseen card is with another seat in proportion to that seat's unknown cards, times e to the
// output for the seat and the card's rank.
#pragma once
#include "player.h"

enum { BELIEF_WIDE = 64, BELIEF_OUTPUTS = 3 * RANKS };
// last[RANKS * (away - 1) + rank]
typedef struct {
  float first[POLICY_INPUTS][BELIEF_WIDE], last[BELIEF_OUTPUTS][BELIEF_WIDE];
} ALIGNED Belief;
enum { BELIEF_WEIGHTS = sizeof(Belief) / sizeof(float) };
typedef struct { Belief weights, mean, square; } BeliefLearner;

// The rows of moves are never lit, and stay 0.
static void initialise_belief(Belief *belief, uint64_t *rng) {
  randomise((float *)belief->first, M_REST * BELIEF_WIDE, 0.08f, rng);
  randomise((float *)belief->last, BELIEF_OUTPUTS * BELIEF_WIDE, 0.05f, rng);
}

// Returns the log of how much likelier the true hands are by the belief than by their sizes alone.
static float learn_belief(const Belief *belief, Belief *gradient, const Inputs *in,
                          const Position *p) {
  float levels[BELIEF_WIDE] = {0}, blame[BELIEF_WIDE] = {0}, gain = 0;
  for (int i = 0; i < in->count; i++)
    for (int unit = 0; unit < BELIEF_WIDE; unit++) levels[unit] += belief->first[in->at[i]][unit];
  for (int unit = 0; unit < BELIEF_WIDE; unit++) levels[unit] = MAX(levels[unit], 0);
  Cards hidden[3], all = 0;
  for (int place = 0; place < 3; place++) {
    int other = (p->turn + place + 1) & 3;
    all |= hidden[place] = p->hands[other] & ~p->gifts[p->turn][other];
  }
  for (int rank = 0; rank < RANKS; rank++) {
    if (!held(all, rank)) continue;
    float odds[3], sum = 0;
    for (int place = 0; place < 3; place++) {
      const float *weights = belief->last[RANKS * place + rank];
      float output = 0;
      for (int unit = 0; unit < BELIEF_WIDE; unit++) output += levels[unit] * weights[unit];
      sum += odds[place] = size_of(hidden[place]) * expf(CLAMP(output, -20.0f, 20.0f));
    }
    for (int place = 0; place < 3; place++) {
      int output = RANKS * place + rank, there = held(hidden[place], rank);
      float chance = odds[place] / sum, slope = there - held(all, rank) * chance;
      if (there) gain += there * logf(chance * size_of(all) / size_of(hidden[place]));
      for (int unit = 0; unit < BELIEF_WIDE; unit++) {
        gradient->last[output][unit] += slope * levels[unit];
        blame[unit] += slope * belief->last[output][unit];
      }
    }
  }
  for (int unit = 0; unit < BELIEF_WIDE; unit++) blame[unit] *= levels[unit] > 0;
  for (int i = 0; i < in->count; i++)
    for (int unit = 0; unit < BELIEF_WIDE; unit++) gradient->first[in->at[i]][unit] += blame[unit];
  return gain;
}
