// Usage: train CHECKPOINT ROUNDS THREADS SEED. Carries on from the checkpoint if there is one.
//
// Threads share the weights and never wait for each other's rounds, so only a run on one thread
// repeats bit for bit.
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#include "selfplay.h"

enum { BATCH = 96, BATCHES_A_SAVE = 1000, WARM_UP = 300, MAX_THREADS = 64 };

static struct { Learner policy, value; int64_t batches; } run;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static const char *checkpoint;
static int64_t batches_wanted, batches_begun, seed;

static void save(Tally *t) {
  char draft[4096];
  snprintf(draft, sizeof draft, "%s.new", checkpoint);
  FILE *file = fopen(draft, "wb");
  if (!file || !fwrite(&run, sizeof run, 1, file) || fclose(file) || rename(draft, checkpoint)) {
    perror(checkpoint);
    exit(1);
  }
  printf("%lld rounds: entropy %.3f, critic error %.1f, Tichu %.1f%% made %.0f%%, "
         "Grand %.1f%% made %.0f%%\n",
         (long long)run.batches * BATCH, t->entropy / t->decisions,
         100 * sqrt(t->error / t->decisions), 25 * t->calls[0] / t->rounds,
         100 * t->made[0] / t->calls[0], 25 * t->calls[1] / t->rounds,
         100 * t->made[1] / t->calls[1]);
  fflush(stdout);
  *t = (Tally){0};
}

static void *work(void *unused) {
  Actor *actor = memset(aligned_alloc(64, sizeof(Actor)), 0, sizeof(Actor));
  actor->policy = &run.policy.weights;
  actor->value = &run.value.weights;
  for (int64_t batch; (batch = __sync_fetch_and_add(&batches_begun, 1)) < batches_wanted;) {
    float left = 1 - (float)batch / batches_wanted;
    float rate = 4e-4f * MIN(1, (batch + 1.0f) / WARM_UP) * (0.01f + left);
    actor->rng = (uint64_t)(seed << 32 | batch) * 0x9E3779B97F4A7C15;
    for (int i = 0; i < BATCH; i++) play_round(actor, 0.006f + 0.022f * left);
    pthread_mutex_lock(&lock);
    adam(&run.policy, &actor->policy_gradient, rate);
    adam(&run.value, &actor->value_gradient, rate);
    if (++run.batches % BATCHES_A_SAVE == 0 || run.batches == batches_wanted) save(&actor->tally);
    pthread_mutex_unlock(&lock);
  }
  return unused;
}

int main(int count, char **arguments) {
  if (count != 5) return fputs("Usage: train CHECKPOINT ROUNDS THREADS SEED\n", stderr), 2;
  checkpoint = arguments[1];
  batches_wanted = atoll(arguments[2]) / BATCH;
  int threads = CLAMP(atoi(arguments[3]), 1, MAX_THREADS);
  uint64_t rng = seed = atoll(arguments[4]);
  FILE *file = fopen(checkpoint, "rb");
  if (file && !fread(&run, sizeof run, 1, file))
    return fprintf(stderr, "%s is not a checkpoint of this network\n", checkpoint), 1;
  if (!file) {
    initialise(&run.policy.weights, &rng);
    initialise(&run.value.weights, &rng);
  }
  batches_begun = run.batches;
  pthread_t workers[MAX_THREADS];
  for (int i = 0; i < threads; i++) pthread_create(&workers[i], NULL, work, NULL);
  for (int i = 0; i < threads; i++) pthread_join(workers[i], NULL);
}
