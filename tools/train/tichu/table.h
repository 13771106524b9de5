// One table of a batch. It plays round after round, and stops at each question for a network.
#pragma once
#include <math.h>

#include "clues.h"

// The chances that a call needs: lower in training, to learn from calls near the line.
static const float TRAINING_BARS[] = {0.53f, 0.6f}, MATCH_BARS[] = {0.56f, 0.64f};
// Calls made on any hand, so that the chances stay true for hands that would not call.
static const float BLIND_CALLS[] = {0.005f, 0.006f};
// What going out ahead of a calling partner costs that seat beyond the points.
enum { SPOILED_CALL_PENALTY = 250 };
// The share of teams with unusual conventions. And at a table with other players, how often they
// are both opponents, and not one careless seat.
static const float UNUSUAL = 0.2f, PAST_OPPONENTS = 0.6f;
// How sharply each player follows its scores.
static const float SHARPNESS[] = {[PLAYER_LEARNER] = 1, [PLAYER_PAST] = 3, [PLAYER_CARELESS] = 0.6f};
static const float SHARPNESS_IN_A_MATCH = 1e6f;

typedef struct {
  Position now;
  int question, move_count, players[4];
  // How many seats were asked about a Grand Tichu, and whether this turn's Tichu was asked about.
  int grands_asked, tichu_asked;
  // The learner's calls, which are shown again when their outcome is known.
  int call_count;
  // A match seats the learner as one team, and never explores.
  int is_match, team, has_others;
  uint64_t rng;
  Cards undealt[4];
  Moves moves;
  Position calls[4];
  Trail trails[4];
} Table;

static void seat_players(Table *t) {
  for (int seat = 0; seat < 4; seat++) {
    t->players[seat] = t->is_match && (seat & 1) != t->team ? PLAYER_PAST : PLAYER_LEARNER;
    t->now.conventions[seat] = USUAL;
  }
  if (t->is_match) return;
  for (int team = 0; team < 2; team++) {
    if (uniform(&t->rng) >= UNUSUAL) continue;
    Conventions *kept = &t->now.conventions[team];
    kept->gift = random_bits(&t->rng) % GIFT_RULES;
    kept->odd_and_even = random_bits(&t->rng) % 2;
    kept->wishes_for_gift = random_bits(&t->rng) % 3 == 0;
    t->now.conventions[team + 2] = *kept;
  }
  if (!t->has_others) return;
  int seat = random_bits(&t->rng) % 4;
  if (uniform(&t->rng) < PAST_OPPONENTS) {
    t->players[seat] = t->players[seat ^ 2] = PLAYER_PAST;
  } else {
    t->players[seat] = PLAYER_CARELESS;
    t->now.conventions[seat] = (Conventions){OWN_JUDGEMENT, 0, 0};
  }
}

static void start_round(Table *t) {
  t->now = deal(&t->rng, t->undealt);
  t->grands_asked = t->tichu_asked = 0;
  for (int seat = 0; seat < 4; seat++) t->trails[seat].rows.count = t->trails[seat].last_play = 0;
  seat_players(t);
}

// The position that the question is about.
static const Position *asked_about(const Table *t) {
  return t->now.over ? &t->calls[t->call_count - 1] : &t->now;
}

static void ask_about_call(Table *t, int question) {
  t->question = question;
  t->move_count = 1;
  t->moves.at[0] = (Move){asked_about(t)->gifts_made ? TICHU : GRAND, 0, 0, 0};
}

static inline int may_call(const Position *p) {
  return !p->outs && !p->stakes[p->turn] && !p->stakes[p->turn ^ 2];
}

// Each seat's reward, in points, goes to `rewards` if this ends the round.
static void make_move(Table *t, Move move, float *rewards, uint8_t *ended) {
  Position *p = &t->now;
  note_move(&t->trails[p->turn], p, move);
  step(p, move);
  t->tichu_asked = 0;
  if (!p->over) return;
  *ended = 1;
  for (int seat = 0; seat < 4; seat++) rewards[seat] = seat & 1 ? -margin(p) : margin(p);
  if (!t->is_match && p->stakes[p->out[0] ^ 2]) rewards[p->out[0]] -= SPOILED_CALL_PENALTY;
}

// Makes the forced moves, and deals again, until there is a question.
static void find_question(Table *t, float *rewards, uint8_t *ended) {
  for (Position *p = &t->now;;) {
    if (p->over && t->call_count) {
      ask_about_call(t, asked_about(t)->turn == p->out[0] ? QUESTION_MADE_CALL : QUESTION_LOST_CALL);
      return;
    }
    if (p->over) start_round(t);
    while (t->grands_asked < 4) {
      p->turn = t->grands_asked++;
      if (may_call(p)) return ask_about_call(t, QUESTION_CALL);
    }
    if (t->undealt[0]) {
      for (int seat = 0; seat < 4; seat++) p->hands[seat] |= t->undealt[seat], t->undealt[seat] = 0;
      p->turn = 0;
    }
    list_moves(p, &t->moves);
    int kind = t->moves.at[0].kind, is_first_play = p->gifts_made == GIFTS && !p->played[p->turn];
    if (is_first_play && kind != PASS && may_call(p) && !t->tichu_asked++)
      return ask_about_call(t, QUESTION_CALL);
    t->question = kind > BOMB ? QUESTION_GIFT_OR_WISH : QUESTION_PLAY;
    if ((t->move_count = t->moves.count) > 1) return;
    make_move(t, t->moves.at[0], rewards, ended);
  }
}

static void call_if_likely(Table *t, float log_odds) {
  Position *p = &t->now;
  int grand = t->moves.at[0].kind == GRAND;
  int learns = !t->is_match && t->players[p->turn] == PLAYER_LEARNER;
  int blind = learns && uniform(&t->rng) < BLIND_CALLS[grand];
  if (!blind && 1 / (1 + expf(-log_odds)) < (learns ? TRAINING_BARS : MATCH_BARS)[grand]) return;
  if (learns) t->calls[t->call_count++] = *p;
  p->stakes[p->turn] = grand ? 200 : 100;
}

// What a network gives for a move.
typedef struct { float score, call_log_odds; } Answer;

// Draws a move by its score, and gives its number and its chance.
static int draw_move(Table *t, const Answer *answers, float *chance) {
  float sharpness = t->is_match ? SHARPNESS_IN_A_MATCH : SHARPNESS[t->players[t->now.turn]];
  float weights[MAX_MOVES], best = answers[0].score, sum = 0;
  for (int i = 1; i < t->move_count; i++) best = MAX(best, answers[i].score);
  for (int i = 0; i < t->move_count; i++) sum += weights[i] = expf(sharpness * (answers[i].score - best));
  float draw = sum * uniform(&t->rng);
  int chosen = 0;
  for (int i = 0; i < t->move_count && draw >= 0; draw -= weights[i++])
    if (weights[i] > 0) chosen = i;
  *chance = weights[chosen] / sum;
  return chosen;
}
