// Usage: train CHECKPOINT HANDS SEED. Carries on from the checkpoint if there is one.
//
// The network learns the chance of finishing first from the position just after a discard or a
// pass, against `medium`. Its best few discards are each probed as far as its next discard, on the
// same wall. What they share is mostly luck, so it learns chiefly from how they differ.
#include <stdio.h>

#include "medium.h"
#include "play.h"
enum { ROWS = INPUTS, WIDE = 128, MIDDLE = 32 };
#include "network.h"

enum { BATCH = 40, BATCHES_A_SAVE = 1000, WARM_UP = 100, PROBES = 3, TRIALS = 8000 };
static const float EXPLORING = 0.1f, SHARED_ERROR = 0.25f;

typedef struct { Sums sums; Inputs inputs; float chance; int tile; } Step;

static struct { Learner net; int64_t batches; } run;
static Network gradient;
static uint64_t rng;
static int learner, learning;
static struct { int active, must_pass, outbid; float chance; } probe;

static float evaluate(Step *step) {
  add_rows(&run.net.weights, &step->inputs, NULL, step->sums.wide);
  return step->chance = 1 / (1 + expf(-forward(&run.net.weights, &step->sums, 0)));
}

// Returns how many there are, with `order` pointing to them, best first.
static int rank_discards(const Sight *s, Hand hand, Step *steps, Step **order) {
  int spare[KINDS], count = spare_tiles(&hand, spare);
  for (int i = 0; i < count; i++) {
    int place = i;
    discard_inputs(&steps[i].inputs, s, hand, steps[i].tile = spare[i]);
    for (evaluate(&steps[i]); place && order[place - 1]->chance < steps[i].chance; place--)
      order[place] = order[place - 1];
    order[place] = &steps[i];
  }
  return count;
}

// What the tile on offer leads to: the hand's result, or the chance at the learner's next discard.
static float outcome(Table t, int tile) {
  probe.active = 1;
  int end = answer_discard(&t, tile);
  if (end == GOES_ON) end = play_hand(&t);
  probe.active = 0;
  return end == STOPPED ? probe.chance : end == learner;
}

static void learn(Step *step, float error) {
  Sums delta;
  backward(&run.net.weights, &gradient, &step->sums, 0, error, &delta);
  backward_rows(&gradient, &step->inputs, delta.wide);
}

static void compare(const Table *t, Step **steps, int count) {
  float errors[PROBES], shared = 0;
  for (int i = 0; i < count; i++) {
    Table after = *t;
    discard(&after, steps[i]->tile);
    shared += (errors[i] = outcome(after, steps[i]->tile) - steps[i]->chance) / count;
  }
  for (int i = 0; i < count; i++) learn(steps[i], errors[i] - shared + SHARED_ERROR * shared * 2 / count);
}

static int choose_discard(const Sight *s) {
  Step steps[14], *order[14];
  int standing;
  if (s->seat != learner) return medium_discard(s, s->t->seats[s->seat].hand, &standing);
  int count = rank_discards(s, s->t->seats[s->seat].hand, steps, order);
  if (probe.active) return probe.chance = order[0]->chance, STOPPED;
  if (!learning) return order[0]->tile;
  // The last probe may be any of the rest, so that none is written off for good.
  if (count > PROBES) order[PROBES - 1] = order[PROBES - 1 + random_bits(&rng) % (count - PROBES + 1)];
  compare(s->t, order, count = MIN(count, PROBES));
  return order[uniform(&rng) < EXPLORING ? random_bits(&rng) % count : 0]->tile;
}

static Claim choose_answer(const Sight *s, int tile, const Claim *claims, int count) {
  Step passing, steps[14], *order[14];
  Claim pass = {PASSES, 0, 0};
  if (s->seat != learner) return medium_answer(s, tile, claims, count);
  if (probe.must_pass) return pass;
  pass_inputs(&passing.inputs, s);
  float best = evaluate(&passing);
  int chosen = count;
  for (int i = 0; i < count; i++) {
    rank_discards(s, after_claim(s->t->seats[s->seat].hand, claims[i], tile), steps, order);
    if (order[0]->chance > best) best = order[0]->chance, chosen = i;
  }
  if (learning && !probe.active) {
    probe.must_pass = 1;
    float error = outcome(*s->t, tile) - passing.chance;
    // A pass counts only where a claim would have been granted, so that the two can be compared.
    if (!probe.outbid) learn(&passing, 2 * SHARED_ERROR * error);
    if (uniform(&rng) < EXPLORING) chosen = random_bits(&rng) % (count + 1);
  }
  return chosen == count ? pass : claims[chosen];
}

static void settled(Claim best) {
  if (probe.must_pass) probe.outbid = best.kind == PUNGS;
  probe.must_pass = 0;
}

static int play(int four, int taisen) {
  Table table = deal(four, taisen, &rng);
  learner = random_bits(&rng) % 4;
  return play_hand(&table);
}

static double share_of_wins(int four) {
  int won = 0, decided = 0;
  for (int hand = learning = 0; hand < TRIALS; hand++) {
    int winner = play(four, !four);
    won += winner == learner, decided += winner != NOBODY;
  }
  return 100.0 * won / decided;
}

static int save(const char *checkpoint) {
  char draft[4096];
  snprintf(draft, sizeof draft, "%s.new", checkpoint);
  FILE *file = fopen(draft, "wb");
  return file && fwrite(&run, sizeof run, 1, file) && !fclose(file) && !rename(draft, checkpoint);
}

int main(int count, char **arguments) {
  if (count != 4) return fputs("Usage: train CHECKPOINT HANDS SEED\n", stderr), 2;
  int64_t batches = atoll(arguments[2]) / BATCH, seed = rng = atoll(arguments[3]);
  FILE *file = fopen(arguments[1], "rb");
  if (!file) initialise(&run.net.weights, &rng);
  else if (!fread(&run, sizeof run, 1, file)) return fputs("Not a checkpoint of this network\n", stderr), 1;
  while (run.batches < batches) {
    float left = 1 - (float)run.batches / batches;
    rng = (uint64_t)(seed << 32 | run.batches) * 0x9E3779B97F4A7C15;
    learning = 1;
    for (int i = 0; i < BATCH; i++) {
      // Mostly the two presets, and more of the harder one.
      int four = uniform(&rng) < 0.6f;
      play(four, four == (uniform(&rng) < 0.1f));
    }
    adam(&run.net, &gradient, 6e-4f * MIN(1, (run.batches + 1.0f) / WARM_UP) * (0.005f + left * left));
    if (++run.batches % BATCHES_A_SAVE && run.batches < batches) continue;
    if (!save(arguments[1])) return perror(arguments[1]), 1;
    if (run.batches % (3 * BATCHES_A_SAVE) && run.batches < batches) continue;
    printf("%lld hands: %.1f%% of the wins under Taisen rules, %.1f%% under Four Groups\n",
           (long long)run.batches * BATCH, share_of_wins(0), share_of_wins(1));
    fflush(stdout);
  }
}
