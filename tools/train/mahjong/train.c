// Usage: train CHECKPOINT HANDS SEED. Carries on from the checkpoint if there is one.
//
// The network learns, by temporal differences, the chance of finishing first from the position just
// after a discard or a pass. It plays the choice with the best chance, among `medium` and itself.
#include <stdio.h>

#include "medium.h"
#include "play.h"
enum { ROWS = INPUTS, WIDE = 128, MIDDLE = 32 };
#include "../network.h"

enum { BATCH = 100, BATCHES_A_SAVE = 1000, WARM_UP = 100, MAX_STEPS = 256 };
static const float LAMBDA = 0.5f, EXPLORING = 0.12f, MEETS_ITSELF = 0.15f;

// `strayed` marks a step that was not the best known, and so says nothing of the steps before it.
typedef struct { Sums sums; Inputs inputs; float chance; int strayed; } Step;
typedef struct { Step steps[MAX_STEPS], passing; int learns, count, has_passed, strayed; } Player;

static struct { Learner net; int64_t batches; } run;
static Network gradient;
static Player players[4];
static uint64_t rng;
static float exploring;

static float evaluate(Step *step) {
  add_rows(&run.net.weights, &step->inputs, NULL, step->sums.wide);
  return step->chance = 1 / (1 + expf(-forward(&run.net.weights, &step->sums, 0)));
}

static int best_discard(const Sight *s, Hand hand, int strays, Step *best) {
  int spare[KINDS], count = spare_tiles(&hand, spare), chosen = 0;
  if (strays) spare[0] = spare[random_bits(&rng) % count], count = 1;
  best->chance = -1;
  for (int i = 0; i < count; i++) {
    Step step;
    discard_inputs(&step.inputs, s, hand, spare[i]);
    if (evaluate(&step) > best->chance) *best = step, chosen = spare[i];
  }
  return chosen;
}

static void remember(Player *player, const Step *step) {
  if (player->count == MAX_STEPS) return;
  player->steps[player->count] = *step;
  player->steps[player->count++].strayed = player->strayed;
  player->strayed = 0;
}

static int choose_discard(const Sight *s) {
  Player *player = &players[s->seat];
  Step step;
  int standing, strays = uniform(&rng) < exploring;
  if (!player->learns) return medium_discard(s, s->t->seats[s->seat].hand, &standing);
  int tile = best_discard(s, s->t->seats[s->seat].hand, strays, &step);
  player->strayed |= strays;
  remember(player, &step);
  return tile;
}

static Claim choose_answer(const Sight *s, int tile, const Claim *claims, int count) {
  Player *player = &players[s->seat];
  if (!player->learns) return medium_answer(s, tile, claims, count);
  pass_inputs(&player->passing.inputs, s);
  float best = evaluate(&player->passing);
  int chosen = count;
  for (int i = 0; i < count; i++) {
    Step step;
    best_discard(s, after_claim(s->t->seats[s->seat].hand, claims[i], tile), 0, &step);
    if (step.chance > best) best = step.chance, chosen = i;
  }
  int tried = uniform(&rng) < exploring ? (int)(random_bits(&rng) % (count + 1)) : chosen;
  player->strayed |= tried != chosen;
  player->has_passed = tried == count;
  return tried == count ? (Claim){PASSES, 0, 0} : claims[tried];
}

// A pass counts only where a claim would have been granted, so that the two can be compared.
static void settled(Claim best) {
  for (Player *player = players; player < players + 4; player++) {
    if (player->has_passed && best.kind != PUNGS) remember(player, &player->passing);
    player->has_passed = 0;
  }
}

static void learn(Player *player, float target) {
  Sums blame;
  for (Step *step = player->steps + player->count; step-- > player->steps;) {
    backward(&run.net.weights, &gradient, &step->sums, 0, target - step->chance, &blame);
    blame_rows(&gradient, &step->inputs, blame.wide);
    target = LAMBDA * target + (1 - LAMBDA) * step->chance;
    if (step->strayed && step > player->steps) target = step[-1].chance;
  }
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
  double won[2] = {0}, played[2] = {0};
  while (run.batches < batches) {
    float left = 1 - (float)run.batches / batches;
    rng = (uint64_t)(seed << 32 | run.batches) * 0x9E3779B97F4A7C15;
    for (int i = 0; i < BATCH; i++) {
      // Mostly the two presets. One hand in five is a trial: no straying, and three `medium`.
      int four = uniform(&rng) < 0.5f, taisen = four == (uniform(&rng) < 0.12f), trial = i % 5 == 0;
      int own = random_bits(&rng) % 4;
      exploring = trial ? 0 : EXPLORING;
      for (int seat = 0; seat < 4; seat++) {
        players[seat].learns = seat == own || (!trial && uniform(&rng) < MEETS_ITSELF);
        players[seat].count = players[seat].strayed = 0;
      }
      Table table = deal(four, taisen, &rng);
      int winner = play_hand(&table);
      for (int seat = 0; seat < 4; seat++) learn(&players[seat], seat == winner);
      if (trial && four != taisen) won[four] += winner == own, played[four] += winner >= 0;
    }
    adam(&run.net, &gradient, 6e-4f * MIN(1, (run.batches + 1.0f) / WARM_UP) * (0.005f + left * left));
    if (++run.batches % BATCHES_A_SAVE && run.batches < batches) continue;
    if (!save(arguments[1])) return perror(arguments[1]), 1;
    printf("%lld hands: %.1f%% of the wins under Taisen rules, %.1f%% under Four Groups\n",
           (long long)run.batches * BATCH, 100 * won[0] / played[0], 100 * won[1] / played[1]);
    fflush(stdout);
    won[0] = won[1] = played[0] = played[1] = 0;
  }
}
