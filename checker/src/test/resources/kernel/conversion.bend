# Sections 7 and 8.
import Base

type Three is Data:
  One{}
  Two{}
  Tri{}

def flip(b: Bool) -> Bool:
  match b:
    case True{}: False{}
    case False{}: True{}

def flop(b: Bool) -> Bool:
  match b:
    case True{}: False{}
    case False{}: True{}

def first(a: Nat, b: Nat) -> Nat: a
def also_first(a: Nat, b: Nat) -> Nat: a
def second(a: Nat, b: Nat) -> Nat: b
def curried_first(a: Nat) -> Nat -> Nat: b => a
def same(-A: Type, a: A) -> A: a

def equal_fields(-a: Nat) -> {[a, 1n] == [a, first(1n, a)] : List<Nat>}: {==}
def other_constructor() -> {True{} == False{} : Bool}: {==}  #! not-equal
def other_first_field() -> {(0n, 1n) == (1n, 1n) : Nat & Nat}: {==}  #! not-equal
def other_last_field() -> {(1n, 0n) == (1n, 1n) : Nat & Nat}: {==}  #! not-equal
def other_variable(-a: Nat, -b: Nat) -> {a == b : Nat}: {==}  #! not-equal
def variable_and_literal(-a: Nat) -> {a == 0n : Nat}: {==}  #! not-equal
def literal_and_variable(-a: Nat) -> {0n == a : Nat}: {==}  #! not-equal
def no_eta_for_unit(-u: Unit) -> {u == Unit{} : Unit}: {==}  #! not-equal

def eta_left(-f: Nat -> Nat) -> {(x => f(x)) == f : Nat -> Nat}: {==}
def eta_right(-f: Nat -> Nat) -> {f == (x => f(x)) : Nat -> Nat}: {==}
def other_body() -> {(x => y => x) == (x => y => y) : Nat -> Nat -> Nat}: {==}  #! not-equal
def bare_defs() -> {first == also_first : Nat -> Nat -> Nat}: {==}
def bare_defs_of_two_arities() -> {curried_first == first : Nat -> Nat -> Nat}: {==}
def other_bare_defs() -> {first == second : Nat -> Nat -> Nat}: {==}  #! not-equal
def stuck_bare_defs() -> {flip == flop : Bool -> Bool}: {==}  #! not-equal
def identity(a: Nat) -> Nat: a
def bare_and_partial() -> {identity == second(0n) : Nat -> Nat}: {==}  #! not-equal
def partial_and_bare() -> {second(0n) == identity : Nat -> Nat}: {==}  #! not-equal
def two_partials() -> {first(0n) == also_first(0n) : Nat -> Nat}: {==}  #! not-equal
def bare_and_variable(-f: Nat -> Nat) -> {identity == f : Nat -> Nat}: {==}  #! not-equal
def opaque_constants() -> {later_one == later_two : Nat}: {==}  #! not-equal
def later_one() -> Nat: 0n
def later_two() -> Nat: 0n

def stuck_calls(-b: Bool) -> {flip(b) == flip(same(Bool, b)) : Bool}: {==}
def other_stuck_def(-b: Bool) -> {flip(b) == flop(b) : Bool}: {==}  #! not-equal
def other_argument(-a: Bool, -b: Bool) -> {flip(a) == flip(b) : Bool}: {==}  #! not-equal
def unused_argument(-a: Nat, -b: Nat) -> {first(0n, a) == first(0n, b) : Nat}: {==}
def other_function(-f: Nat -> Nat, -g: Nat -> Nat) -> {f(0n) == g(0n) : Nat}: {==}  #! not-equal
def def_and_variable(-f: Bool -> Bool, -b: Bool) -> {flip(b) == f(b) : Bool}: {==}  #! not-equal
def variable_and_def(-f: Bool -> Bool, -b: Bool) -> {f(b) == flip(b) : Bool}: {==}  #! not-equal

def fewer_arguments(-f: @-A: Type -> A) -> {f(Nat) == f(Nat -> Nat, 0n) : Nat}: {==}  #! not-equal
def a_prefix_of_the_arguments(-f: Nat -> Nat -> Nat) -> Type:  #! not-equal
  e : {{f(0n) == f(0n) : Nat -> Nat} == {f(0n, 0n) == f(0n, 0n) : Nat} : Type} = {==}
  Nat

def pick(-b: Bool, f: Bool -> Nat) -> Type: {f(b) == 0n : Nat}
def matchers() -> {\{True: 0n; False: 1n} == \{True: 0n; False: first(1n, 0n)} : Bool -> Nat}: {==}
def other_hit() -> {\{True: 0n; False: 1n} == \{True: 1n; False: 1n} : Bool -> Nat}: {==}  #! not-equal
def other_miss() -> {\{True: 0n; False: 1n} == \{True: 0n; False: 0n} : Bool -> Nat}: {==}  #! not-equal
def other_label() -> {\{True: 0n; b => 1n} == \{False: 0n; b => 1n} : Bool -> Nat}: {==}  #! not-equal
def empty_matchers() -> {\{} == \{} : Empty -> Nat}: {==}
def empty_and_full(e: Empty) -> {\{} == \{Unit: 0n} : Unit -> Nat}: {==}  #! not-equal
def full_and_empty(e: Empty) -> {\{Unit: 0n} == \{} : Unit -> Nat}: {==}  #! not-equal
def matcher_and_variable(-f: Unit -> Nat) -> {\{Unit: 0n} == f : Unit -> Nat}: {==}  #! not-equal
def stuck_matches(-b: Bool) -> {pick(b, \{True: 0n; c => 1n}) == pick(b, \{True: 0n; c => first(1n, 0n)}) : Type}: {==}
def other_stuck_match(-b: Bool) -> {pick(b, \{True: 0n; c => 1n}) == pick(b, \{True: 1n; c => 1n}) : Type}: {==}  #! not-equal
def other_scrutinee(-a: Bool, -b: Bool) -> {pick(a, \{True: 0n; c => 1n}) == pick(b, \{True: 0n; c => 1n}) : Type}: {==}  #! not-equal
def a_match_hits() -> pick(flip(False{}), \{True: 0n; c => 1n}): {==}
def a_match_misses() -> pick(flip(True{}), \{True: 1n; c => 0n}): {==}
def a_match_takes_fields() -> {{\{Zero: 0n; Succ: p => p} : Nat -> Nat}(3n) == 2n : Nat}: {==}
def an_empty_match_is_stuck(e: Empty) -> pick(True{}, \{}): {==}  #! not-equal

def absurd(e: Empty, u: Unit) -> Nat:
  match u:

def an_empty_case_tree_is_stuck(-e: Empty) -> {absurd(e, Unit{}) == absurd(same(Empty, e), Unit{}) : Nat}: {==}

def rewrite_computes() -> {(%same({0n == 0n : Nat}, {==}) : Nat; 1n) == 1n : Nat}: {==}
def rewrite_is_stuck(-e: {0n == 0n : Nat}) -> {(%e : Nat; 1n) == 1n : Nat}: {==}  #! not-equal
def rewrites(-e: {0n == 0n : Nat}) -> {(%e : Nat; 1n) == (%e : Nat; first(1n, 0n)) : Nat}: {==}
def other_rewritten(-e: {0n == 0n : Nat}) -> {(%e : Nat; 1n) == (%e : Nat; 0n) : Nat}: {==}  #! not-equal
def other_evidence(-e: {0n == 0n : Nat}, -f: {0n == 0n : Nat}) -> {(%e : Nat; 1n) == (%f : Nat; 1n) : Nat}: {==}  #! not-equal
def other_motive(-e: {0n == 0n : Nat}) -> {(%e : Data; Nat) == (%e : Type; Nat) : Type}: {==}  #! not-equal
def rewrite_and_match(-e: {0n == 0n : Nat}, -u: Unit) -> {(%e : Nat; 1n) == {\{Unit: 1n} : Unit -> Nat}(u) : Nat}: {==}  #! not-equal
def holes() -> {?TODO == ?TODO : Nat}: {==}  #! open
def hole_and_number() -> {?TODO == 0n : Nat}: {==}  #! not-equal
def other_hole() -> {\{Unit: 0n; ?a} == \{Unit: 0n; ?b} : Unit -> Nat}: {==}  #! not-equal

def other_datatype() -> {Nat == Bool : Type}: {==}  #! not-equal
def other_parameter() -> {List<Nat> == List<Bool> : Type}: {==}  #! not-equal
def datatype_and_kind() -> {Nat == Type : Type}: {==}  #! not-equal
def kind_and_datatype() -> {Type == Nat : Type}: {==}  #! not-equal
def equation_and_datatype() -> {{0n == 0n : Nat} == Nat : Type}: {==}  #! not-equal
def function_and_datatype() -> {(Nat -> Nat) == Nat : Type}: {==}  #! not-equal
def other_left_side() -> {{0n == 0n : Nat} == {1n == 0n : Nat} : Type}: {==}  #! not-equal
def other_right_side() -> {{0n == 0n : Nat} == {0n == 1n : Nat} : Type}: {==}  #! not-equal
def other_side_type() -> {{Nat == Nat : Data} == {Nat == Nat : Type} : Type}: {==}  #! not-equal
def other_domain() -> {(Nat -> Nat) == (Bool -> Nat) : Type}: {==}  #! not-equal
def other_codomain() -> {(Nat -> Nat) == (Nat -> Bool) : Type}: {==}  #! not-equal
def other_quantity() -> {(@x: Nat -> Nat) == (@-x: Nat -> Nat) : Type}: {==}  #! not-equal
def dependent_functions() -> {(@x: Nat -> {x == x : Nat}) == (@y: Nat -> {y == y : Nat}) : Type}: {==}
def other_kind() -> {Data == Type : Type}: {==}  #! not-equal
def computed_kind() -> {Kind(same(Quant, &2)) == Data : Type}: {==}
def quant_and_reflexivity() -> {{Quant == Quant : Type} == {{==} == {==} : {0n == 0n : Nat}} : Type}: {==}  #! not-equal

def two_and_any(q) -> {&2 <&> q == q : Quant}: {==}
def any_and_two(q) -> {q <&> &2 == q : Quant}: {==}
def zero_and_any(q) -> {&0 <&> q == &0 : Quant}: {==}
def any_and_zero(q) -> {q <&> &0 == &0 : Quant}: {==}
def one_and_one() -> {same(Quant, &1) <&> same(Quant, &1) == &1 : Quant}: {==}
def one_and_zero() -> {&1 <&> &0 == &0 : Quant}: {==}
def one_and_any(q) -> {&1 <&> q == &1 : Quant}: {==}  #! not-equal
def any_and_one(q) -> {q <&> &1 == &1 : Quant}: {==}  #! not-equal
def any_and_itself(q) -> {q <&> q == q : Quant}: {==}  #! not-equal
def minima(p, q) -> {p <&> q == p <&> same(Quant, q) : Quant}: {==}
def exchanged_minima(p, q) -> {p <&> q == q <&> p : Quant}: {==}  #! not-equal

def other_number() -> {3n == 4n : Nat}: {==}  #! not-equal
def number_as_a_tree() -> {2n == Succ{Succ{Zero{}}} : Nat}: {==}
def tree_as_a_number() -> {Succ{Succ{Zero{}}} == 3n : Nat}: {==}  #! not-equal
def successors(-x: Nat) -> {Nat.add(5n, x) == Nat.add(2n, Nat.add(3n, x)) : Nat}: {==}
def successors_of_another(-x: Nat, -y: Nat) -> {Nat.add(5n, x) == Nat.add(5n, y) : Nat}: {==}  #! not-equal
def successors_and_a_number(-x: Nat) -> {Nat.add(5n, x) == 5n : Nat}: {==}  #! not-equal
def a_number_and_successors(-x: Nat) -> {5n == Nat.add(5n, x) : Nat}: {==}  #! not-equal
def successors_and_zero(-x: Nat) -> {Nat.add(5n, x) == 0n : Nat}: {==}  #! not-equal
def other_word() -> {3 == 4 : U32}: {==}  #! not-equal
def other_float() -> {1.0 == 2.0 : F32}: {==}  #! not-equal
def word_and_float() -> {{0 == 0 : U32} == {0.0 == 0.0 : F32} : Type}: {==}  #! not-equal
def word_and_variable(-w: U32) -> {0 == w : U32}: {==}  #! not-equal
def other_string() -> {"ab" == "ac" : String}: {==}  #! not-equal
def longer_string() -> {"ab" == "abc" : String}: {==}  #! not-equal
def string_as_a_tree() -> {"ab" == SCon{'a', "b"} : String}: {==}
def empty_string_as_a_tree() -> {"" == SNil{} : String}: {==}
def string_and_variable(-s: String) -> {"" == s : String}: {==}  #! not-equal

def an_answer_holds_for_one_pair(-a: Nat, -b: Nat) -> Unit:  #! not-equal
  -x : List<Nat> = [a]
  -e : {x == [a] : List<Nat>} = {==}
  -f : {x == [same(Nat, a)] : List<Nat>} = {==}
  -g : {x == [b] : List<Nat>} = {==}
  Unit{}

def unequal_while_folded_is_not_unequal(-f: Nat -> Nat) -> Unit:
  -x = f(first(0n, 1n))
  -y = f(second(1n, 0n))
  -e : {f(x) == f(y) : Nat} = {==}
  Unit{}

def a_failed_try_is_no_proof(-f: Nat -> Nat) -> Unit:  #! not-equal
  -x = f(0n)
  -y = f(1n)
  -e : {first(0n, x) == first(0n, y) : Nat} = {==}
  -g : {x == y : Nat} = {==}
  Unit{}

def one_and_any_is_not_that(q) -> {&1 <&> q == q : Quant}: {==}  #! not-equal

type Family is Quant -> Quant -> Data:

def a_stuck_call_is_no_minimum() -> {Family(&2, &1) == Family(&1, &2) : Data}: {==}  #! not-equal

def no() -> Bool: False{}
def a_miss_passes_its_argument_on(-f: Bool -> Nat) -> {{\{True: 0n; f} : Bool -> Nat}(no()) == f(False{}) : Nat}: {==}

# C11 drops these second arms unchecked, but V2 still compares them.
def junk() -> {\{Unit: 0n; 1n(Nowhere)} == \{Unit: 0n; 1n(Nowhere)} : Unit -> Nat}: {==}
def more_fields() -> {\{Unit: 0n; Succ{1n}} == \{Unit: 0n; Succ{1n, 2n}} : Unit -> Nat}: {==}  #! not-equal
def same_bits() -> {\{Unit: 0n; 0} == \{Unit: 0n; 0.0} : Unit -> Nat}: {==}  #! not-equal
