/* Branch and bound for the least total cost. A node is a set of candidates, and takes the least
 * over its moves; a move is a guess, and takes the sum over the groups that its answers leave.
 * The recursion is search_node (steps 1 to 3), try_moves (4) and try_guess (5 to 9).
 *
 * Every search has a budget, which is its beta. A result under the budget is exact; any other
 * result is a lower bound that reaches the budget. With a width, both speak only of the strategies
 * that keep to at most `width` promising guesses wherever the set is not small. */
#ifndef BULLSCOWS_SEARCH_H
#define BULLSCOWS_SEARCH_H

#include "search/nodes.h"

Cost search_node(Search *search, Node *node, Cost budget);
/* Searches among the strategies that begin with this guess. The frame must be the position's. */
Cost try_guess(Search *search, Frame *frame, Position position, Code guess, Cost budget);
/* Gives the best of the node's moves, with its guess if it is under the budget. It stops at the
 * first that meets the node's bound, and so with an exact bound it picks a guess for the plan. */
Entry try_moves(Search *search, const Node *node, Cost budget);
/* Lowers a rough estimate to the total of the narrowest tree, if that is less. */
void refine_estimate(Search *search, Node *node);

#endif
