// Many tables that ask their questions together. tables.py owns the arrays, and describes them.
#include <stdlib.h>
#include <sys/mman.h>

#include "playout_policy.h"
#include "table.h"

// So many tables go to a thread at a time.
enum { CHUNK = 128 };
// Tables begin up to so many questions into a round, so that a batch has every part of one.
enum { STAGGER = 100 };

static void write_rows(int16_t *to, int width, const Inputs *in) {
  // Rows beyond the width are dropped. The widths leave room for any hand that is likely to be met.
  int count = MIN(in->count, width);
  for (int i = 0; i < width; i++) to[i] = i < count ? in->at[i] : NO_ROW;
}
#define WRITE(to, in) write_rows(to, sizeof(to) / sizeof(int16_t), in)

static void describe_hidden_hands(Batch *b, int index, const Table *t) {
  const Position *p = &t->now;
  for (int away = 1; away < 4; away++) {
    int other = (p->turn + away) & 3;
    Cards hand = t->question == QUESTION_PLAY ? p->hands[other] : 0;
    Inputs in;
    in.count = 0;
    if (hand) clues_to(&in, p, &t->trails[other], away);
    WRITE(b->clue_rows[index][away - 1], &in);
    for (int rank = 0; rank < RANKS; rank++) {
      b->held[index][away - 1][rank] = held(hand, rank);
      b->known[index][away - 1][rank] = held(hand & p->gifts[p->turn][other], rank);
    }
  }
}

static void describe_for_playouts(Batch *b, int index, const Table *t) {
  Inputs in;
  in.count = 0;
  if (t->question == QUESTION_PLAY) playout_table(&in, &t->now);
  WRITE(b->playout_table_rows[index], &in);
  for (int i = 0; i < t->move_count; i++) {
    if (t->question == QUESTION_PLAY) playout_move(&in, &t->now, t->moves.at[i]);
    WRITE(b->playout_move_rows[b->first_move[index] + i], &in);
  }
}

static void describe(Batch *b, int index, const Table *t) {
  const Position *p = asked_about(t);
  Inputs in;
  // Waiting for one split after another would take most of the time.
  for (int seat = 0; seat < 4; seat++)
    __builtin_prefetch(slot_of(counts_to_split(with_gifts_on_their_way(p, seat))));
  for (int i = 0; i < t->move_count; i++)
    __builtin_prefetch(slot_of(counts_to_split(p->hands[p->turn] ^ t->moves.at[i].cards)));
  b->question[index] = t->question;
  b->seat[index] = p->turn;
  b->player[index] = t->players[p->turn];
  Outlook outlook = seat_inputs(&in, p);
  WRITE(b->seat_rows[index], &in);
  value_inputs(&in, p);
  WRITE(b->open_rows[index], &in);
  for (int i = 0, move = b->first_move[index]; i < t->move_count; i++, move++) {
    move_inputs(&in, p, &outlook, t->moves.at[i]);
    WRITE(b->move_rows[move], &in);
    b->table_of_move[move] = index;
  }
}

static void take_answer(Batch *b, int index, Table *t, const Answer *answers) {
  b->ended[index] = 0;
  b->chosen[index] = b->first_move[index];
  b->chance[index] = 1;
  if (t->now.over) {
    t->call_count--;
  } else if (t->question == QUESTION_CALL) {
    call_if_likely(t, answers->call_log_odds);
  } else {
    int chosen = draw_move(t, answers, &b->chance[index]);
    b->chosen[index] += chosen;
    make_move(t, t->moves.at[chosen], b->rewards[index], &b->ended[index]);
  }
  find_question(t, b->rewards[index], &b->ended[index]);
  b->move_count[index] = t->move_count;
}

// In a match, each deal is played at two tables, with the teams swapped.
Table *open_tables(Batch *b, int count, int with_others, int is_match, uint64_t seed) {
  static const Answer indifferent[MAX_MOVES] = {{.call_log_odds = -9}};
  Table *tables = calloc(count, sizeof(Table));
#ifdef MADV_HUGEPAGE
  madvise((void *)((uintptr_t)known_splits & -4096), sizeof known_splits, MADV_HUGEPAGE);
#endif
#pragma omp parallel for
  for (int i = 0; i < count; i++) {
    Table *t = &tables[i];
    t->is_match = is_match, t->team = i & 1, t->has_others = i < with_others;
    t->rng = (seed << 32 | i >> is_match) * 0x9E3779B97F4A7C15;
    t->now.over = 1;
    find_question(t, b->rewards[i], &b->ended[i]);
    b->move_count[i] = t->move_count;
    for (int left = is_match ? 0 : random_bits(&t->rng) % STAGGER; left; left--)
      take_answer(b, i, t, indifferent);
  }
  return tables;
}

void close_tables(Table *tables) { free(tables); }

void answer(Batch *b, Table *tables, int count, int threads) {
#pragma omp parallel for schedule(dynamic, CHUNK) num_threads(threads)
  for (int i = 0; i < count; i++) {
    Table *t = &tables[i];
    const Answer *answers = (Answer *)(b->player[i] == PLAYER_LEARNER ? b->answers : b->past_answers);
    take_answer(b, i, t, answers + b->first_move[i]);
  }
}

// Returns 0 if the moves do not fit.
int ask(Batch *b, Table *tables, int count, int room, int for_imitation, int threads) {
  for (int i = 0; i < count; i++) b->first_move[i + 1] = b->first_move[i] + b->move_count[i];
  if (b->first_move[count] > room) return 0;
#pragma omp parallel for schedule(dynamic, CHUNK) num_threads(threads)
  for (int i = 0; i < count; i++) {
    describe(b, i, &tables[i]);
    if (for_imitation) describe_for_playouts(b, i, &tables[i]), describe_hidden_hands(b, i, &tables[i]);
  }
  return 1;
}
