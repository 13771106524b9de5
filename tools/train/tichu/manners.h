// The moves that a bot considers. Mirrors manners.py and convention_rules.py in
// teahouse/tichu/bots.
#pragma once
#include "partition.h"

// A hand means to call with so many of the Aces, Phoenix and Dragon, or with one fewer if it splits
// this cheaply.
enum { TOP_CARDS_TO_CALL = 3, COST_TO_CALL = 200 };

#define KEEP_IF_ANY(moves, move, test)               \
  do {                                               \
    int kept = 0;                                    \
    for (int i = 0; i < (moves)->count; i++) {       \
      Move move = (moves)->at[i];                    \
      if (test) (moves)->at[kept++] = move;          \
    }                                                \
    if (kept) (moves)->count = kept;                 \
  } while (0)

static int means_to_call(const Position *p, int seat) {
  int top_cards = size_of(p->hands[seat] >> 4 * ACE);
  if (p->stakes[seat] || top_cards >= TOP_CARDS_TO_CALL) return 1;
  return top_cards == TOP_CARDS_TO_CALL - 1 && partition(p->hands[seat]).cost <= COST_TO_CALL;
}

static int owes_best_card(const Position *p, int seat) {
  int rule = p->conventions[seat].gift;
  if (is_helping(p, seat)) return 1;
  if (rule == ALWAYS_BEST) return !p->stakes[seat];
  return rule == BEST_UNLESS_CALLING && !means_to_call(p, seat);
}

// The rank of the best card that can be spared without breaking a bomb.
static int best_spare_rank(Cards hand) {
  int rank = RANKS - 1;
  while (!(hand & of_rank(rank)) || has_bomb(hand ^ alike(hand, rank, 1)) != has_bomb(hand)) rank--;
  return rank;
}

static void offer_gifts(const Position *p, Moves *moves) {
  int kind = GIVE_PARTNER + p->gifts_made % 3;
  Cards hand = p->hands[p->turn];
  int first = 0, last = RANKS - 1;
  if (kind == GIVE_PARTNER && owes_best_card(p, p->turn))
    first = last = is_helping(p, p->turn) ? rank_of(hand) : best_spare_rank(hand);
  for (int rank = first; rank <= last; rank++)
    if (hand & of_rank(rank)) offer(moves, kind, rank, alike(hand, rank, 1));
}

static void offer_wishes(const Position *p, Moves *moves) {
  int seat = p->turn, next = (seat + 1) & 3;
  for (int rank = 0; rank <= ACE; rank++)
    if (!rank || (rank > 1 && rank != rank_of(p->gifts[seat][seat ^ 2])))
      offer(moves, WISH, rank, 0);
  // The next seat must answer this wish at once, so it binds nobody else.
  Cards given = p->gifts[seat][next] & ~p->played[next] & SUITED;
  int sure = given && p->top.kind == SINGLE ? rank_of(given) : -1;
  int to_next = rank_of(p->gifts[seat][next]), to_previous = rank_of(p->gifts[seat][next ^ 2]);
  if (p->conventions[seat].wishes_for_gift) KEEP_IF_ANY(moves, move, move.rank == sure);
  else KEEP_IF_ANY(moves, move, !move.rank || (move.rank != to_next && move.rank != to_previous));
  if (is_calling(p, seat ^ 2)) KEEP_IF_ANY(moves, move, !move.rank || move.rank == sure);
}

// The moves that are legal and good manners.
static void list_moves(const Position *p, Moves *moves) {
  int seat = p->turn, binds = 0;
  Cards hand = p->hands[seat], wished = p->wish ? of_rank(p->wish) : 0;
  moves->count = 0;
  if (p->gifts_made < GIFTS) {
    offer_gifts(p, moves);
    return;
  }
  if (p->wishing) {
    offer_wishes(p, moves);
    return;
  }
  offer_plays(moves, hand, p->top);
  for (int i = 0; i < moves->count; i++) binds |= !!(moves->at[i].cards & wished);
  if (binds) KEEP_IF_ANY(moves, move, move.cards & wished || (p->top.kind && move.kind == BOMB));
  else if (p->top.kind) offer(moves, PASS, 0, 0);
  if (is_calling(p, seat)) KEEP_IF_ANY(moves, move, move.cards == hand);
  if (!is_helping(p, seat)) return;
  KEEP_IF_ANY(moves, move, move.cards != hand);
  KEEP_IF_ANY(moves, move, move.kind == DOG_LEAD);
  int threat = size_of(p->hands[(seat + 1) & 3]) == p->top.size ||
               size_of(p->hands[(seat + 3) & 3]) == p->top.size;
  if (p->top.kind && p->owner == (seat ^ 2) && (!threat || p->top.cards == DRAGON))
    KEEP_IF_ANY(moves, move, move.kind == PASS);
}
