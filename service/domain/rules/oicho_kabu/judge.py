"""Judges whether a move may be made."""

from collections import Counter

from service.common.refusal import Refusal, at_field, invalid
from service.common.values import Id
from service.domain.rules.game import MAX_PLAYERS
from service.domain.rules.lot import judge_draw, require_no_lot
from service.domain.rules.oicho_kabu.cards import COPIES, DECKS, FIELDS, HandName
from service.domain.rules.oicho_kabu.moves import (
    Bet,
    ChangeRules,
    Deal,
    Escape,
    Join,
    Leave,
    Lot,
    MarkRound,
    Move,
    OpenRound,
    Outcome,
    Pay,
    Redeal,
    RedealReason,
    Reveal,
    RoundMove,
    SittingMove,
    Stand,
)
from service.domain.rules.oicho_kabu.options import Rules, changed, complete
from service.domain.rules.oicho_kabu.play import HandMove, changed_hand
from service.domain.rules.oicho_kabu.showdown import read
from service.domain.rules.oicho_kabu.state import Hand, Round, State
from service.domain.rules.totals import judge_totals

MAX_PAYOUT_PER_CHIP = 100


def judge(state: State, move: Move) -> None:
    if isinstance(move, Pay):
        _judge_payment(state, move)
        return
    if state.finished:
        raise Refusal("game_over", "The sitting is over. Undo the last entry to reopen it.")
    if isinstance(move, Lot):
        judge_draw(state.lot, move.player)
        _require_in_deck(state.rules, move.card, bright=False)
        return
    if isinstance(move, Outcome):
        judge_totals(move.scores, state.players, is_first=bool(state.lot and not state.lot.begun and not state.paid))
        if left_over := sum(total.score for total in move.scores):
            raise Refusal("unbalanced", f"What some won, the others lost. These scores add up to {left_over}, not 0.")
        return
    require_no_lot(state.lot)
    if isinstance(move, MarkRound):
        _judge_marked_round(state, move)
    elif isinstance(move, SittingMove | ChangeRules):
        _judge_between_rounds(state, move)
    elif state.round is None:
        code = "cannot_redeal" if isinstance(move, Redeal) else "out_of_order"
        raise Refusal(code, "No round is open.")
    else:
        try:
            _judge_in_round(state, state.round, move)
        except Refusal as refusal:
            if isinstance(move, HandMove):
                refusal.extra["hand"] = move.hand
            raise


def _judge_payment(state: State, move: Pay) -> None:
    if not {move.payer, move.to} <= state.accounts.keys():
        raise Refusal("not_seated", "A payment is between two who have sat at this table.")
    if move.payer == move.to:
        raise invalid("to", "Must be someone other than the payer.")


def _judge_between_rounds(state: State, move: SittingMove | ChangeRules) -> None:
    if state.round:
        raise Refusal("out_of_order", "A round is open: play it out, write its outcome or call a misdeal.")
    match move:
        case OpenRound(dealer=dealer):
            _require_dealer(state, dealer)
        case Join(player=player) if player in state.seated:
            raise Refusal("already_seated", "That player is already at the table.")
        case Join() if len(state.seated) >= MAX_PLAYERS:
            raise Refusal("table_full", f"At most {MAX_PLAYERS} can sit at the table.")
        case Leave(player=player):
            _require_seated(state, player)
        case ChangeRules(rules=asked):
            with at_field("rules"):
                complete(changed(state.rules, asked))


def _judge_marked_round(state: State, move: MarkRound) -> None:
    dealer = _require_dealer(state, move.dealer)
    for bet in move.bets:
        _require_backer(state, dealer, bet.player)
        if bet.net % bet.chips or abs(bet.net) > MAX_PAYOUT_PER_CHIP * bet.chips:
            raise Refusal("impossible_net", f"A bet wins or loses its stake 0 to {MAX_PAYOUT_PER_CHIP} whole times.")
    if len({(bet.player, bet.hand) for bet in move.bets}) < len(move.bets):
        raise invalid("bets", "Each pair of player and hand may come only once.")
    _require_within(state.rules.limit, sum(bet.chips for bet in move.bets))


def _judge_in_round(state: State, round_: Round, move: RoundMove) -> None:
    rules = state.rules
    match move:
        case Bet(player=player, chips=chips):
            if round_.due()[0] != "betting":
                raise Refusal("out_of_order", "Bets come after the first five cards and before any other.")
            _require_backer(state, round_.dealer, player)
            _require_within(rules.limit - round_.staked, chips)
            return
        case Redeal(reason=reason):
            require_redeal(rules, round_, reason)
            return
        case Deal():
            _require_due(round_, move.hand)
            if not round_.stakes and round_.due()[0] == "betting":
                raise Refusal("no_bets", "Someone must bet before the second cards are dealt.")
            _judge_card(rules, round_, move)
        case Reveal():
            if None not in round_.hands[move.hand].cards:
                raise Refusal("out_of_order", f"{move.hand} has no face-down card.")
            _judge_card(rules, round_, move)
        case Stand() | Escape():
            _require_due(round_, move.hand)
            if round_.due()[0] != "decision":
                raise Refusal("out_of_order", f"{move.hand} needs two cards first.")
    require_legal_decision(rules, round_, changed_hand(round_.hands[move.hand], move))


def _judge_card(rules: Rules, round_: Round, move: Deal | Reveal) -> None:
    if move.card is None:
        if move.bright or not may_lie_face_down(round_.hands[move.hand]):
            raise Refusal("card_required", "This card is seen, so it needs its number.")
        return
    _require_in_deck(rules, move.card, bright=move.bright)
    if move.card not in cards_left(rules, round_):
        raise Refusal("card_exhausted", f"All four {move.card}s are already on the table.")
    if move.bright and move.card not in brights_left(rules, round_):
        raise Refusal("card_exhausted", f"The bright {move.card} is already on the table.")


def may_lie_face_down(hand: Hand) -> bool:
    """Returns whether the hand's next card is one that the recorder cannot see."""
    return len(hand.cards) == (0 if hand.name == "dealer" else 1)


def cards_left(rules: Rules, round_: Round) -> list[int]:
    seen = [card for hand in round_.hands.values() for card in hand.cards]
    return [card for card in DECKS[rules.deck].numbers if seen.count(card) < COPIES]


def brights_left(rules: Rules, round_: Round) -> list[int]:
    seen = [card for hand in round_.hands.values() for card in hand.brights]
    return [card for card in DECKS[rules.deck].brights if card not in seen]


def require_legal_decision(rules: Rules, round_: Round, hand: Hand) -> None:
    """Holds a hand's decision to the draw limits, once its first two cards are known."""
    if hand.decision is None:
        return
    is_dealer = hand.name == "dealer"
    if hand.decision == "escaped":
        allowed = ("both",) if is_dealer else ("both", "player")
        if rules.shiroku_escape not in allowed or not round_.counts(hand.name):
            raise Refusal("cannot_escape", f"{hand.name} may not escape at this table.")
        if None not in hand.cards and set(hand.cards) != {4, 6}:
            raise Refusal("cannot_escape", "Only a 4 and a 6 may escape.")
        return
    limit = rules.dealer_draw if is_dealer else rules.player_draw
    if limit == "free" or not round_.counts(hand.name):
        return
    if first_two := read(rules, Hand(hand.name, hand.cards[:2], hand.brights)):
        total = first_two.shown.total
        if hand.decision == "stood" and total <= 3 and not first_two.special:
            raise Refusal("must_draw", f"On {total}, {hand.name} must take a third card.")
        if hand.decision == "drew" and total >= 7 and limit == "bound":
            raise Refusal("must_stand", f"On {total}, {hand.name} may not take a third card.")


def require_redeal(rules: Rules, round_: Round, reason: RedealReason) -> None:
    if reason == "minso":
        if not rules.minso:
            raise Refusal("cannot_redeal", "This table plays without minso.")
        if not round_.hands["dealer"].cards or round_.backed_field_revealed:
            raise Refusal("cannot_redeal", "Minso runs from the dealer's card until a backed field is shown.")
    elif reason == "alike":
        if not rules.redeal_alike:
            raise Refusal("cannot_redeal", "This table does not redeal on alike cards.")
        dealt = [card for name in FIELDS for card in round_.hands[name].cards]
        if len(dealt) != len(FIELDS) or max(Counter(dealt).values()) < rules.redeal_alike:
            raise Refusal(
                "cannot_redeal", f"That takes {rules.redeal_alike} alike field cards, before any second card."
            )


def _require_due(round_: Round, name: HandName) -> None:
    _, due = round_.due()
    if due is None:
        raise Refusal("out_of_order", "Every hand has been played: turn up the face-down cards.")
    if due.name != name:
        raise Refusal("out_of_order", f"{due.name} is next, not {name}.")


def _require_in_deck(rules: Rules, card: int, *, bright: bool) -> None:
    deck = DECKS[rules.deck]
    if card not in (deck.brights if bright else deck.numbers):
        raise Refusal("no_such_card", f"The {rules.deck} deck has no {'bright ' * bright}{card}.")


def _require_dealer(state: State, named: Id | None) -> Id:
    if named:
        _require_seated(state, named)
    if len(state.seated) < 2:
        raise Refusal("too_few_players", "A round needs two players at the table.")
    return named or state.usual_dealer


def _require_seated(state: State, player: Id) -> None:
    if player not in state.seated:
        raise Refusal("not_seated", "That player is not at the table.")


def _require_backer(state: State, dealer: Id, player: Id) -> None:
    _require_seated(state, player)
    if player == dealer:
        raise Refusal("dealer_cannot_bet", "The dealer cannot bet.")


def _require_within(chips_left: int, chips: int) -> None:
    if chips > chips_left:
        raise Refusal("over_limit", f"That is over the limit: only {chips_left} more chips may be bet.")
