# Section 11.
import Base

type Tree is Data:
  Leaf{}
  Node{left: Tree, right: Tree}

type Side is Data:
  Left{n: Nat}
  Right{n: Nat}

def no_arguments() -> Nat: no_arguments()  #! no-descent
def same(n: Nat) -> Nat: same(n)  #! no-descent
def in_dead_code(n: Nat) -> Type: {in_dead_code(n) == Nat : Type}

def smaller(n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: smaller(p)

def rebuilt(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p: rebuilt(1n+p)

def larger(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p: larger(2n+p)

def zero_again(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: zero_again(0n)
    case 1n+p: 0n

def zero_for_a_variable(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p: zero_for_a_variable(0n)

def partly_rebuilt(n: Nat) -> Nat:
  match n:
    case 2n+p: partly_rebuilt(1n+p)
    case other: 0n

def smaller_literal(n: Nat) -> Nat:
  match n:
    case 2n: smaller_literal(1n)
    case other: 0n

def long_chains(m: Nat, n: Nat) -> Nat:  #! no-descent
  match m:
    case 60n+p: long_chains(30n+n, p)
    case other: 0n

def computed(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p: computed({x => x : Nat -> Nat}(p))

def through_lets_and_annotations(n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p:
      q = {p : Nat}
      r = q
      through_lets_and_annotations({r : Nat})

def let_as_an_argument(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p: let_as_an_argument((q = p; q))

def unapplied(n: Nat) -> Nat:  #! no-descent
  match n:
    case 0n: 0n
    case 1n+p:
      f = unapplied
      f(p)

def later_arguments_are_free(n: Nat, m: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: later_arguments_are_free(p, 1n+m)

def later_arguments_may_be_missing(n: Nat, m: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p:
      f = later_arguments_may_be_missing(p)
      f(m)

def the_smaller_argument_may_not_be_missing(n: Nat, m: Nat) -> Nat:  #! no-descent
  f = the_smaller_argument_may_not_be_missing(n)
  f(m)

def arguments_past_the_arity(n: Nat) -> Nat -> Nat: \{Zero: 0n; Succ: p => arguments_past_the_arity(n, p)}  #! no-descent

def second_is_smaller(n: Nat, m: Nat) -> Nat:
  match m:
    case 0n: 0n
    case 1n+p: second_is_smaller(n, p)

def through_a_literal_lambda(n: Nat, m: Nat) -> Nat:
  match m:
    case 0n: 0n
    case 1n+p: (k => through_a_literal_lambda(k))(n, p)

def first_is_changed(n: Nat, m: Nat) -> Nat:  #! no-descent
  match m:
    case 0n: 0n
    case 1n+p: first_is_changed(1n+n, p)

def erased_is_skipped(-n: Nat, m: Nat) -> Nat:
  match m:
    case 0n: 0n
    case 1n+p: erased_is_skipped(1n+n, p)

def a_field_of_another_parameter(n: Nat, m: Nat) -> Nat:  #! no-descent
  match m:
    case 0n: 0n
    case 1n+p: a_field_of_another_parameter(p, n)

def the_catch_all_row_is_a_variable(n: Nat, m: Nat) -> Nat:  #! no-descent
  match n:
    case 1n: 0n
    case 1n+p: 0n
    case other: the_catch_all_row_is_a_variable(0n, m)

def the_catch_all_row_is_the_same(n: Nat, m: Nat) -> Nat:
  match n m:
    case 0n _: 0n
    case other 1n+p: the_catch_all_row_is_the_same(other, p)
    case _ _: 0n

def either_subtree(t: Tree) -> Nat:
  match t:
    case Leaf{}: 0n
    case Node{l, r}: Nat.add(either_subtree(l), either_subtree(r))

def smaller_on_the_left(t: Tree) -> Nat:
  match t:
    case Node{Node{a, b}, r}: smaller_on_the_left(Node{a, r})
    case other: 0n

def smaller_on_the_right(t: Tree) -> Nat:
  match t:
    case Node{l, Node{a, b}}: smaller_on_the_right(Node{l, b})
    case other: 0n

def rotated_right(t: Tree) -> Nat:  #! no-descent
  match t:
    case Node{Node{a, b}, r}: rotated_right(Node{a, Node{b, r}})
    case other: 0n

def rotated_left(t: Tree) -> Nat:  #! no-descent
  match t:
    case Node{l, Node{a, b}}: rotated_left(Node{Node{l, a}, b})
    case other: 0n

def other_constructor(e: Side) -> Nat:  #! no-descent
  match e:
    case Left{1n+p}: other_constructor(Right{p})
    case other: 0n

def too_few_fields(t: Tree) -> Nat:  #! no-descent
  match t:
    case Node{Node{a, b}, r}: too_few_fields(Node{a})
    case other: 0n

def even(n: Nat) -> Bool: odd(n)  #! no-body-yet
def odd(n: Nat) -> Bool: True{}
