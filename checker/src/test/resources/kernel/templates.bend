# Section 10, and the hole of section 14.
import Base

def pass(~e: Empty) -> Empty: e
def drop(~n: Nat) -> Nat: 0n
def keep(~n: Nat) -> Nat: n
def twice(~f: Nat -> Nat, n: Nat) -> Nat: f(f(n))
def both(~A: Type, ~a: A) -> A: a
def loop?() -> Nat: loop()  #! unsafe

def instantiated() -> {twice(~(n => 1n+n), 0n) == 2n : Nat}:
  m = twice(~(n => 1n+n), both(~Nat, ~0n))
  {==}

def matches_its_constant(~n: Nat) -> Nat:  #! erased-match
  match n:
    case 0n: 0n
    case 1n+p: 0n

def ill_typed_body(~n: Nat) -> Bool: n  #! type-mismatch
def ill_typed_argument() -> Nat: drop(~True{})  #! type-mismatch
def ill_typed_later_argument() -> Nat: twice(~(n => n), True{})  #! type-mismatch
def later_arguments_are_live(-n: Nat) -> Nat: twice(~(m => m), n)  #! erased-use
def too_few_arguments() -> @-a: Nat -> Nat: both(~Nat)  #! template-arguments
def too_few_in_a_template(~u: Unit) -> @-a: Nat -> Nat: both(~Nat)  #! template-arguments
def dead_call(-n: Nat) -> {keep(~n) == n : Nat}: {==}
def open_argument(n: Nat) -> Nat: drop(~n)  #! open-template-argument
def open_in_a_template(~u: Unit, n: Nat) -> Nat: drop(~n)  #! open-template-argument
def open_in_a_dropped_arm(n: Nat) -> Unit -> Nat: both(~(Unit -> Nat), ~\{Unit: 0n; m => n})  #! open-template-argument
def absurd_out_of_scope(e: Empty) -> Unit -> Nat: both(~(Unit -> Nat), ~\{})  #! missing-cases
def absurd_in_scope(n: Nat) -> Empty -> Unit -> Nat: both(~(Empty -> Unit -> Nat), ~(e => \{}))
def passes_its_constant_on(~n: Nat, m: Nat) -> Nat: keep(~n)
def calls_a_later_template() -> Nat: later_template(0n)  #! no-body-yet
def unsafe_calls_a_later_template?() -> Nat: later_template(0n)  #! no-body-yet
def later_template(~n: Nat) -> Nat: n

def binders_of_every_form() -> Nat -> Type:
  both(~(Nat -> Type), ~(n => m = n; e : {m == m : Nat} = {==}; %h@e : Type; @k: Nat -> {k == n : Nat}))

def itself_through_an_instance() -> Empty: pass(~itself_through_an_instance())  #! no-body-yet
def itself_dropped() -> Nat: drop(~itself_dropped())
def itself_through_a_template(~u: Unit) -> Empty: pass(~itself_through_a_template(~u))  #! no-descent
def copies_in_an_instance() -> Nat -> Nat: both(~(Nat -> Nat), ~(n => Nat.add(n, n)))  #! used-twice
def copies_for_a_template(~u: Unit) -> Nat -> Nat: both(~(Nat -> Nat), ~(n => Nat.add(n, n)))  #! used-twice

def drops_unsafe_code() -> Nat: drop(~loop())
def keeps_unsafe_code() -> Nat: keep(~loop())  #! unsafe
def unsafe_before_a_call() -> Nat: Nat.add(loop(), drop(~0n))  #! unsafe
def unsafe_after_a_call() -> Nat: Nat.add(drop(~0n), loop())  #! unsafe
def a_template_drops_nothing(~u: Unit) -> Nat: drop(~loop())  #! unsafe
def unsafe_template?(~n: Nat) -> Nat: unsafe_template(~n)  #! unsafe
def calls_an_unsafe_template() -> Nat: unsafe_template(~0n)  #! unsafe
def mentions(~n: Nat, -e: {n == n : Nat} -> Nat) -> Nat: 0n
def unsafe_in_the_type_of_an_instance() -> Nat: mentions(~loop(), e => 0n)  #! unsafe
def unsafe_parameter(~f: {loop() == 0n : Nat} -> Nat) -> Nat: 0n  #! unsafe
def an_instance_has_no_such_parameter() -> Nat: unsafe_parameter(~(e => 0n))
def ignores(~A: Type, ~n: Nat, m: Nat) -> Nat: m
def unsafe_in_no_type_of_an_instance() -> Nat: ignores(~{loop() == 0n : Nat}, ~loop(), 0n)

def count(~step: Nat, n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: Nat.add(step, count(~step, p))

def recursive_instance() -> Nat: count(~2n, 3n)
def one_instance_twice() -> Nat: Nat.add(count(~2n, 3n), count(~2n, 3n))
def no_descent(~step: Nat, n: Nat) -> Nat: no_descent(~step, n)  #! no-descent

def swap(~a: Nat, ~b: Nat, n: Nat) -> Nat:
  match n:
    case 0n: a
    case 1n+p: swap(~b, ~a, p)

def grow(~a: Nat, n: Nat) -> Nat:
  match n:
    case 0n: a
    case 1n+p: grow(~Nat.double(a), p)

def swaps_equals() -> Nat: swap(~1n, ~1n, 0n)
def swaps_numbers() -> Nat: swap(~1n, ~2n, 0n)  #! instance-cycle
def grows() -> Nat: grow(~1n, 0n)  #! endless-instances

# An instance of `exchange` reaches itself only if its two arguments are spelled alike.
def exchange(~A: Type, ~a: A, ~b: A, n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: exchange(~A, ~b, ~a, p)

def zero() -> Nat: 0n
def nought() -> Nat: 0n
def trivial() -> {0n == 0n : Nat}: {==}
def alike() -> Nat: exchange(~(Nat -> Nat), ~(x => Nat.add(x, 1n)), ~(x => Nat.add(x, 1n)), 0n)
def by_variable() -> Nat: exchange(~(Nat -> Nat -> Nat), ~(x => y => x), ~(x => y => y), 0n)  #! instance-cycle
def by_binder() -> Nat: exchange(~(Nat -> Nat), ~(x => x), ~(y => y), 0n)  #! instance-cycle
def by_name() -> Nat: exchange(~Nat, ~zero, ~nought, 0n)  #! instance-cycle
def by_constructor() -> Nat: exchange(~Bool, ~True{}, ~False{}, 0n)  #! instance-cycle
def by_datatype() -> Nat: exchange(~Type, ~List<Nat>, ~Maybe<Nat>, 0n)  #! instance-cycle
def by_word() -> Nat: exchange(~U32, ~1, ~2, 0n)  #! instance-cycle
def by_float() -> Nat: exchange(~(Unit -> Nat), ~\{Unit: 0n; 0}, ~\{Unit: 0n; 0.0}, 0n)  #! instance-cycle
def by_hole() -> Nat: exchange(~(Unit -> Nat), ~\{Unit: 0n; ?a}, ~\{Unit: 0n; ?b}, 0n)  #! instance-cycle
def by_string() -> Nat: exchange(~String, ~"a", ~"b", 0n)  #! instance-cycle
def by_quantity() -> Nat: exchange(~Quant, ~&1, ~&2, 0n)  #! instance-cycle
def by_function_type() -> Nat: exchange(~Type, ~(@x: Nat -> Nat), ~(@-x: Nat -> Nat), 0n)  #! instance-cycle
def by_let() -> Nat: exchange(~Nat, ~(x = zero; x), ~(+x = zero; x), 0n)  #! instance-cycle
def by_label() -> Nat: exchange(~(Bool -> Nat), ~\{True: 0n; b => 0n}, ~\{False: 0n; b => 0n}, 0n)  #! instance-cycle
def by_rewrite() -> Nat: exchange(~Nat, ~(%g@trivial : Nat; 0n), ~(%h@trivial : Nat; 0n), 0n)  #! instance-cycle

# T12 and P3: an argument reaches into every form of term.
def in_a_kind() -> {(q => Kind(q))(&2) == Data : Type}: {==}
def in_a_minimum() -> {(q => q <&> q)(&1) == &1 : Quant}: {==}
def in_an_instance() -> {(A => List<A>)(Nat) == List<Nat> : Type}: {==}
def in_a_constructor() -> {(n => [n, n])(1n) == [1n, 1n] : List<Nat>}: {==}
def in_an_annotation() -> {(A => n => {n : A})(Nat, 1n) == 1n : Nat}: {==}
def in_an_equation() -> {(A => n => {n == n : A})(Nat, 1n) == {1n == 1n : Nat} : Type}: {==}
def in_a_function_type(-B: Type) -> {(A => @x: A -> A -> B)(Nat) == (Nat -> Nat -> B) : Type}: {==}
def in_a_let(-m: Nat) -> {(n => k = n; Nat.add(k, n))(m) == Nat.add(m, m) : Nat}: {==}
def in_a_match(-m: Nat) -> {(n => \{True: n; False: n})(m) == \{True: m; False: m} : Bool -> Nat}: {==}
def in_a_rewrite(-A: Type, a: A, e: {0n == 0n : Nat}) -> A: (f => b => B => %f : B; b)(e, a, A)
def in_a_head(-m: Nat) -> {(f => f(m))(Nat.add(1n)) == 1n+m : Nat}: {==}
def past_the_lambdas(-m: Nat) -> {(n => Nat.add(n))(1n, m) == 1n+m : Nat}: {==}

# Only an instance shows that these arguments make a template call itself.
def Knot() -> Type: Knot() -> Empty
def tie(~a: Knot(), ~b: Knot()) -> Empty: a(b)
def tied() -> Empty: tie(~(x => tie(~x, ~x)), ~(x => tie(~x, ~x)))  #! no-descent

def Counter() -> Type: Counter() -> Nat -> Nat
def wind(~a: Counter(), ~b: Counter()) -> Nat -> Nat: a(b)

def smaller_past_the_arity() -> Nat -> Nat:  #! no-descent
  wind(~(x => \{Zero: 0n; Succ: p => wind(~x, ~x, p)}), ~(x => \{Zero: 0n; Succ: p => wind(~x, ~x, p)}))
