// One round of self-play, and the gradients that it gives.
//
// The policy learns by actor-critic with an entropy bonus. The critic sees all four hands, which
// takes most of the luck out of each advantage. The policy's second output learns the chance that a
// call is made.
#pragma once
#include "inputs.h"
enum { ROWS = MAX((int)POLICY_INPUTS, (int)VALUE_INPUTS), WIDE = 256, MIDDLE = 96 };
#include "../network.h"

static const float LAMBDA = 0.8f, CALL_ABOVE = 0.53f, SMALL_SLOPE = 0.004f;
// A pull towards an even choice, which keeps every move within reach of a second try.
static const float EVENNESS = 0.0015f;
// Calls made on any hand, so that the chances stay true for hands that would not call.
static const float BLIND_GRAND = 0.006f, BLIND_TICHU = 0.005f;

typedef struct { Sums sums; Inputs inputs; float chance; } Option;
typedef struct {
  Sums critic;
  Inputs seen, all;
  Option *options;
  int seat, count, chosen;
  float value, entropy;
} Decision;
typedef struct { Option option; Inputs seen; int seat; } Call;
typedef struct { double rounds, decisions, entropy, error, calls[2], made[2]; } Tally;

typedef struct {
  Network policy_gradient, value_gradient;
  Option options[8192], *free_option;
  Decision decisions[256];
  Call calls[4];
  int decision_count, call_count;
  const Network *policy, *value;
  uint64_t rng;
  Tally tally;
} Actor;

static void consider_call(Actor *actor, Position *p, int kind, float blind) {
  Call *call = &actor->calls[actor->call_count];
  if (p->outs || p->stakes[p->turn] || p->stakes[p->turn ^ 2]) return;
  Outlook outlook = seat_inputs(&call->seen, p);
  Sums *sums = &call->option.sums;
  move_inputs(&call->option.inputs, p, &outlook, (Move){kind, 0, 0, 0});
  add_rows(actor->policy, &call->seen, NULL, sums->wide);
  add_rows(actor->policy, &call->option.inputs, sums->wide, sums->wide);
  call->option.chance = 1 / (1 + expf(-forward(actor->policy, sums, 1)));
  if (call->option.chance < CALL_ABOVE && uniform(&actor->rng) > blind) return;
  p->stakes[call->seat = p->turn] = kind == GRAND ? 200 : 100;
  actor->call_count++;
}

static Move decide(Actor *actor, const Position *p, const Moves *moves) {
  Decision *d = &actor->decisions[actor->decision_count++];
  Option *options = d->options = actor->free_option;
  float shared[WIDE] ALIGNED, scores[MAX_MOVES], best = -1e9f, sum = 0;
  Outlook outlook = seat_inputs(&d->seen, p);
  add_rows(actor->policy, &d->seen, NULL, shared);
  for (int i = 0; i < moves->count; i++) {
    move_inputs(&options[i].inputs, p, &outlook, moves->at[i]);
    add_rows(actor->policy, &options[i].inputs, shared, options[i].sums.wide);
    scores[i] = forward(actor->policy, &options[i].sums, 0);
    best = MAX(best, scores[i]);
  }
  for (int i = 0; i < moves->count; i++) sum += options[i].chance = expf(scores[i] - best) + 1e-9f;
  float draw = uniform(&actor->rng);
  d->entropy = d->chosen = 0;
  for (int i = 0; i < moves->count; i++) {
    float chance = options[i].chance /= sum;
    d->entropy -= chance * logf(chance);
    if (draw >= 0) d->chosen = i;
    draw -= chance;
  }
  actor->free_option += d->count = moves->count;
  d->seat = p->turn;
  value_inputs(&d->all, p);
  add_rows(actor->value, &d->all, NULL, d->critic.wide);
  d->value = forward(actor->value, &d->critic, 0);
  return moves->at[d->chosen];
}

static void learn_choice(Actor *actor, const Decision *d, float advantage, float curiosity) {
  Sums blame;
  float shared[WIDE] ALIGNED = {0};
  int blamed = 0;
  for (int i = 0; i < d->count; i++) {
    const Option *option = &d->options[i];
    float slope = advantage * ((i == d->chosen) - option->chance) -
                  curiosity * option->chance * (logf(option->chance) + d->entropy) +
                  EVENNESS * (1.0f / d->count - option->chance);
    // Small slopes are followed only now and then, but further, which is quicker and as true.
    if (fabsf(slope) < SMALL_SLOPE * uniform(&actor->rng)) continue;
    slope = copysignf(MAX(fabsf(slope), SMALL_SLOPE), slope);
    blamed = 1;
    backward(actor->policy, &actor->policy_gradient, &option->sums, 0, slope, &blame);
    blame_rows(&actor->policy_gradient, &option->inputs, blame.wide);
    for (int unit = 0; unit < WIDE; unit++) shared[unit] += blame.wide[unit];
  }
  if (blamed) blame_rows(&actor->policy_gradient, &d->seen, shared);
}

static void learn(Actor *actor, const Position *end, float curiosity) {
  Sums blame;
  float advantages[256], target = margin(end) / 100.0f;
  for (int i = actor->decision_count - 1; i >= 0; i--) {
    const Decision *d = &actor->decisions[i];
    float side = d->seat & 1 ? -1 : 1, advantage = advantages[i] = side * target - d->value;
    backward(actor->value, &actor->value_gradient, &d->critic, 0, advantage, &blame);
    blame_rows(&actor->value_gradient, &d->all, blame.wide);
    target = LAMBDA * target + (1 - LAMBDA) * side * d->value;
    actor->tally.entropy += d->entropy;
    actor->tally.error += advantage * advantage;
  }
  for (int i = 0; i < actor->decision_count; i++)
    learn_choice(actor, &actor->decisions[i], advantages[i], curiosity);
  for (int i = 0; i < actor->call_count; i++) {
    const Call *call = &actor->calls[i];
    int made = end->out[0] == call->seat, grand = end->stakes[call->seat] > 100;
    float slope = 0.5f * (made - call->option.chance);
    backward(actor->policy, &actor->policy_gradient, &call->option.sums, 1, slope, &blame);
    blame_rows(&actor->policy_gradient, &call->option.inputs, blame.wide);
    blame_rows(&actor->policy_gradient, &call->seen, blame.wide);
    actor->tally.calls[grand]++;
    actor->tally.made[grand] += made;
  }
  actor->tally.rounds++;
  actor->tally.decisions += actor->decision_count;
}

static void play_round(Actor *actor, float curiosity) {
  Cards rest[4];
  Moves moves;
  Position p = deal(&actor->rng, rest);
  actor->decision_count = actor->call_count = 0;
  actor->free_option = actor->options;
  for (p.turn = 0; p.turn < 4; p.turn++) consider_call(actor, &p, GRAND, BLIND_GRAND);
  for (int seat = 0; seat < 4; seat++) p.hands[seat] |= rest[seat];
  for (p.turn = 0; !p.over;) {
    list_moves(&p, &moves);
    if (p.gifts_made == GIFTS && !p.played[p.turn] && moves.at[0].kind != PASS)
      consider_call(actor, &p, TICHU, BLIND_TICHU);
    step(&p, moves.count > 1 ? decide(actor, &p, &moves) : moves.at[0]);
  }
  learn(actor, &p, curiosity);
}
