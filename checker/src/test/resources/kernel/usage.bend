# Section 9: how uses are counted.
import Base

def three(a: Nat, b: Nat, c: Nat) -> Nat: a
def dead(-a: Nat) -> Nat: 0n
def copy(+a: Nat) -> Nat: Nat.add(a, a)

type Mixed is Data:
  Mixed{-first: Nat, second: Nat, +third: Nat, -last: Nat}

def in_order(a: Nat, b: Nat, c: Nat) -> Nat: three(a, b, c)
def reversed(a: Nat, b: Nat, c: Nat) -> Nat: three(c, b, a)
def outer_twice(a: Nat, b: Nat) -> Nat: three(a, b, a)  #! used-twice
def inner_twice(a: Nat, b: Nat) -> Nat: three(b, a, b)  #! used-twice
def outer_twice_first(a: Nat, b: Nat) -> Nat: three(a, a, b)  #! used-twice
def outer_twice_last(a: Nat, b: Nat) -> Nat: three(b, a, a)  #! used-twice
def inner_twice_last(a: Nat, b: Nat) -> Nat: three(a, b, b)  #! used-twice
def twice_inside_the_last(a: Nat, b: Nat, c: Nat) -> Nat: three(c, b, three(a, 0n, a))  #! used-twice
def interleaved(a: Nat, b: Nat, c: Nat, d: Nat) -> Nat: Nat.add(Nat.add(a, c), Nat.add(b, d))
def interleaved_twice(a: Nat, b: Nat, c: Nat) -> Nat: Nat.add(Nat.add(a, c), Nat.add(b, a))  #! used-twice
def erased_behind_another(-a: Nat, b: Nat) -> Nat: Nat.add(a, b)  #! erased-use
def erased_before_another(a: Nat, -b: Nat) -> Nat: Nat.add(a, b)  #! erased-use
def dead_uses_count_nothing(a: Nat) -> Nat: three(dead(a), a, dead(a))
def a_reusable_argument_counts_once(a: Nat) -> Nat: copy(a)
def function_and_argument(f: Nat -> Nat) -> Nat: f(f(0n))  #! used-twice
def captured_twice(a: Nat) -> Nat -> Nat: b => Nat.add(a, a)  #! used-twice
def annotated_twice(a: Nat) -> Nat: Nat.add({a : Nat}, a)  #! used-twice
def in_both_sides_of_a_minimum(q: Quant) -> Quant: q <&> q  #! used-twice
def erased_left_of_a_minimum(-q: Quant) -> Quant: q <&> &1  #! erased-use
def erased_right_of_a_minimum(-q: Quant) -> Quant: &1 <&> q  #! erased-use
def erased_in_a_kind(-q: Quant) -> Type: Kind(q)
def erased_in_a_function_type(-A: Type) -> Type: A -> A
def erased_in_an_equation(-A: Type, -a: A) -> Type: {a == a : A}
def erased_in_an_annotation(-A: Type, a: A) -> A: {a : A}

def fields(a: Nat, b: Nat) -> Mixed: Mixed{a, a, b, b}
def erased_in_erased_fields(-e: Nat) -> Mixed: Mixed{e, 0n, 0n, e}
def erased_in_an_affine_field(-e: Nat) -> Mixed: Mixed{0n, e, 0n, 0n}  #! erased-use
def erased_in_a_reusable_field(-e: Nat) -> Mixed: Mixed{0n, 0n, e, 0n}  #! erased-use
def in_two_fields(a: Nat) -> Mixed: Mixed{0n, a, a, 0n}  #! used-twice
def in_two_items(a: Nat) -> List<Nat>: [a, a]  #! used-twice
def in_an_item_and_the_tail(a: List<Nat>) -> List<Nat>: List.length(&1, Nat, a) <> a  #! used-twice
def twice_before_a_literal(a: Nat) -> Nat & Nat & Nat: (a, a, 0n)  #! used-twice

def once_in_each_arm(a: Nat, b: Bool) -> Nat:
  match b:
    case True{}: a
    case False{}: a

def twice_in_the_first_arm(a: Nat, b: Bool) -> Nat:  #! used-twice
  match b:
    case True{}: Nat.add(a, a)
    case False{}: a

def twice_in_the_second_arm(a: Nat, b: Bool) -> Nat:  #! used-twice
  match b:
    case True{}: a
    case False{}: Nat.add(a, a)

def twice_in_the_only_arm_that_uses_it(a: Nat, b: Bool) -> Nat:  #! used-twice
  match b:
    case True{}: 0n
    case False{}: Nat.add(a, a)

def in_an_arm_and_beside_the_match(a: Nat) -> Nat & (Bool -> Nat): (a, \{True: 0n; False: a})  #! used-twice

def an_erased_field_stays_erased(m: Mixed) -> Nat:  #! erased-use
  Mixed{first, _, _, _} = m
  first

def an_erased_field_of_a_reusable_value_too(+m: Mixed) -> Nat:  #! erased-use
  Mixed{first, _, _, _} = m
  first

def an_affine_field(m: Mixed) -> Nat:  #! used-twice
  Mixed{_, second, _, _} = m
  Nat.add(second, second)

def an_affine_field_of_a_reusable_value(+m: Mixed) -> Nat:
  Mixed{_, second, _, _} = m
  Nat.add(second, second)

def a_reusable_field(m: Mixed) -> Nat:
  Mixed{_, _, third, _} = m
  Nat.add(third, third)

def all_fields_of_an_erased_value_are_erased(h: @-a: Nat -> @-b: Nat -> @-c: Nat -> @-d: Nat -> Nat) -> Nat:
  -f : @-m: Mixed -> Nat = \{Mixed: h}
  0n

def marked_lambda() -> Nat -> Nat: +a => Nat.add(a, a)
def a_mark_does_not_revive() -> @-a: Nat -> Nat: +a => a  #! erased-use
def a_mark_on_an_erased_function_does_nothing() -> @-f: (Nat -> Nat) -> Nat: +f => 0n

def let_twice(a: Nat) -> Nat:  #! used-twice
  b = a
  Nat.add(b, b)

def let_and_its_value(a: Nat) -> Nat:  #! used-twice
  b = a
  Nat.add(a, b)

def reusable_let(a: Nat) -> Nat:
  +b = a
  Nat.add(b, b)

def erased_let(a: Nat) -> Nat:
  -b = Nat.add(a, a)
  a

def erased_let_used(a: Nat) -> Nat:  #! erased-use
  -b = a
  b

def evidence_is_live(-e: {0n == 0n : Nat}) -> Nat: %e : Nat; 0n  #! erased-use
def evidence_and_body(e: {0n == 0n : Nat}) -> {0n == 0n : Nat}: %e : {0n == 0n : Nat}; e  #! used-twice
def a_motive_is_dead(-A: Type, e: {0n == 0n : Nat}, a: A) -> A: %e : A; a
