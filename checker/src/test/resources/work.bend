# What checking costs. A first line that ends in `#!` gives the declaration's steps.
import Base

type Tree is Data:
  Leaf{}
  Node{left: Tree, right: Tree}

def same(-A: Type, a: A) -> A: a

def doubled(n: Nat, +t: Tree) -> Tree:
  match n:
    case 0n: t
    case 1n+p: doubled(p, Node{t, t})

def braided(n: Nat, +x: Tree, +y: Tree, +z: Tree) -> Tree:
  match n:
    case 0n: x
    case 1n+p: braided(p, Node{x, y}, Node{y, z}, Node{z, y})

def nested(n: Nat) -> Data:
  match n:
    case 0n: Nat
    case 1n+p:
      -A = nested(p)
      {A == A : Data}

def also_nested(n: Nat) -> Data:
  match n:
    case 0n: Nat
    case 1n+p:
      -A = also_nested(p)
      {A == A : Data}

def slow(+n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: Nat.add(slow(p), slow(p))

def Slow(n: Nat) -> Type:
  match n:
    case 0n: Unit
    case 1n+p: Slow(p)

def upto(+n: Nat, +m: Nat) -> List<Nat>:
  match n:
    case 0n: []
    case 1n+p: m <> upto(p, 1n+m)

def copied(xs: List<Nat>) -> List<Nat>:
  match xs:
    case []: []
    case x <> rest: x <> copied(rest)

def successors(n: Nat) -> Nat:
  match n:
    case 0n: 0n
    case 1n+p: 1n+successors(p)

def is_greeting(s: String) -> Bool:
  match s:
    case "hello": True{}
    case other: False{}

def is_zero(n: Nat) -> Bool:
  match n:
    case 0n: True{}
    case 1n+p: False{}

def low_bit(b: Bool) -> U32: U32{WCon{b, Word.zero(31n)}}

def odd(w: U32) -> U32:
  U32{WCon{_, high}} = w
  U32{WCon{True{}, high}}

def applied(~f: Nat -> Nat, n: Nat) -> Nat: f(f(n))

# Conversion compares a shared graph once, and folded calls before their unfoldings.
def shared() -> {doubled(60n, Leaf{}) == doubled(59n, Node{Leaf{}, Leaf{}}) : Tree}: {==}  #! 2686
def shared_three_ways() -> {doubled(60n, Leaf{}) == braided(60n, Leaf{}, Leaf{}, Leaf{}) : Tree}: {==}  #! 4820
def shared_types(x: nested(60n)) -> also_nested(60n): x  #! 2078
def folded() -> {slow(60n) == slow(60n) : Nat}: {==}  #! 31
def folded_type(x: Slow(1000000n)) -> Slow(1000000n): x  #! 25
def folded_after_a_step() -> {same(Nat, 1n+slow(60n)) == 1n+slow(60n) : Nat}: {==}  #! 68
def folded_after_many_steps() -> {Nat.add(successors(40n), slow(60n)) == Nat.add(40n, slow(60n)) : Nat}: {==}  #! 576
def folded_tails() -> {upto(1000000n, same(Nat, 0n)) == 0n <> upto(999999n, 1n) : List<Nat>}: {==}  #! 230
def folded_matches() -> {{\{Zero: 0n; n => 1n} : Nat -> Nat}(slow(60n)) == {\{Zero: 0n; n => 1n} : Nat -> Nat}(slow(60n)) : Nat}: {==}  #! 95
def folded_past_a_match() -> {{\{True: slow(60n); False: 0n} : Bool -> Nat}(True{}) == slow(60n) : Nat}: {==}  #! 66
def folded_past_a_rewrite() -> {(%{{==} : {0n == 0n : Nat}} : Nat; slow(60n)) == slow(60n) : Nat}: {==}  #! 51
def folded_partial_call() -> {(f = Nat.add(slow(60n)); f(1n)) == Nat.add(slow(60n), 1n) : Nat}: {==}  #! 69
def long_chain() -> {copied(upto(100n, 0n)) == copied(copied(upto(100n, 0n))) : List<Nat>}: {==}  #! 11340
def long_chain_of_one_def() -> {upto(100n, 0n) == upto(100n, same(Nat, 0n)) : List<Nat>}: {==}  #! 246

def folded_at_one_level(-f: Nat -> Nat) -> {f(f(f(f(f(f(f(f(0n)))))))) == f(f(f(f(f(f(f(f(same(Nat, 0n))))))))) : Nat}:  #! 267
  {==}

def folded_through_lets() -> Unit:  #! 39
  -x = slow(60n)
  -y = x
  -e : {y == slow(60n) : Nat} = {==}
  Unit{}

def one_value() -> Unit:  #! 177
  -x = upto(1000000n, 0n)
  -F = {Nat -> List<Nat> : Type}
  -e : {[x] == [x] : List<List<Nat>>} = {==}
  -f : F -> Nat -> List<Nat> = g => g
  -h : same(Type, F) -> F = g => g
  Unit{}

# Literals and Base's arithmetic cost by their size, and not by their value.
def literals() -> Nat & U32 & F32 & String: (4294967295n, 4294967295, 1.5, "a string that is not opened")  #! 146
def equal_literals() -> {(7, 1.5, "text") == (7, 1.5, "text") : U32 & F32 & String}: {==}  #! 168
def open_sum(-x: Nat) -> {Nat.add(1000000n, Nat.add(1000000n, x)) == Nat.add(2000000n, x) : Nat}: {==}  #! 85
def open_double(-x: Nat) -> {Nat.double(Nat.add(1000000n, x)) == Nat.add(2000000n, Nat.double(x)) : Nat}: {==}  #! 84
def open_difference(-x: Nat) -> {Nat.sub(Nat.add(1000000n, x), 999999n) == 1n+x : Nat}: {==}  #! 79
def least() -> {Nat.min(Nat.mul(1000n, 1000n), Nat.max(2000000n, 3n)) == 1000000n : Nat}: {==}  #! 117
def product_of_trees() -> {Nat.mul(successors(30n), successors(30n)) == 900n : Nat}: {==}  #! 785
def product_of_a_written_tree() -> {Nat.mul(Succ{Succ{Zero{}}}, 1000n) == 2000n : Nat}: {==}  #! 53
def quotient_of_zero() -> {Nat.div(0n, 7n) == 0n : Nat}: {==}  #! 95
def product_of_zero() -> {Nat.mul(0n, slow(60n)) == 0n : Nat}: {==}  #! 35
def power_of_one() -> {Nat.pow(1n, Nat.pow(10n, 30n)) == 1n : Nat}: {==}  #! 62
def power_zero() -> {Nat.pow(slow(60n), 0n) == 1n : Nat}: {==}  #! 35
def large_product() -> {Nat.mul(Nat.pow(2n, 5000n), Nat.pow(2n, 5000n)) == Nat.pow(4n, 5000n) : Nat}: {==}  #! 9621
def large_quotient() -> {Nat.div(Nat.pow(3n, 5001n), Nat.pow(3n, 5000n)) == 3n : Nat}: {==}  #! 5609
def large_number_opened() -> {is_zero(Nat.pow(2n, 100000n)) == False{} : Bool}: {==}  #! 173486
def remainder() -> {Nat.mod(4000000000n, 7n) == 3n : Nat}: {==}  #! 89
def words() -> {U32.mul(U32.add(65536, 1), U32.not(U32.from_nat(Nat.mul(2n, 2n)))) == 4294639611 : U32}: {==}  #! 110
def word_from_a_tree() -> {U32.mul(low_bit(Bool.not(False{})), 3000000000) == 3000000000 : U32}: {==}  #! 545
def half_opened_word() -> {U32.mul(odd(3000000000), 1) == 3000000001 : U32}: {==}  #! 61
def shifted() -> {U32.shrn(U32.shln(U32.inc(0), Nat.add(30n, 1n)), 0n) == 2147483648 : U32}: {==}  #! 93
def word_power() -> {U32.pow(U32.inc(0), 4000000000n) == 1 : U32}: {==}  #! 46
def open_word(-w: U32, -b: Bool) -> {U32.add(w, low_bit(b)) == same(U32, U32.add(w, low_bit(b))) : U32}: {==}  #! 97

def product_left_lazy() -> Unit:  #! 16941150
  -largest = Nat.pow(2n, 2097152n)
  -e : {is_zero(Nat.mul(largest, largest)) == False{} : Bool} = {==}
  Unit{}

# An argument that may not be needed is only tried, and the tries stay in proportion to the work.
def unneeded() -> {is_zero(Nat.mul(2n, 1n+slow(60n))) == False{} : Bool}: {==}  #! 20271
def unneeded_often() -> {is_zero(Nat.add(Nat.double(1n+slow(60n)), 0n)) == is_zero(Nat.pow(1n+slow(61n), 3n)) : Bool}: {==}  #! 22067
def needed_and_long() -> {Nat.mul(2000n, successors(5000n)) == 10000000n : Nat}: {==}  #! 69202

# The rest of the work is counted too.
def long_way_through_a_case_tree() -> {is_greeting("hello") == True{} : Bool}: {==}  #! 345
def lets_and_lambdas() -> {(f = {x => y => x : Nat -> Nat -> Nat}; n = f(1n, 2n); n) == 1n : Nat}: {==}  #! 56
def kinds(p, q, A: Kind(p <&> q), f: Type -> Data) -> Kind(q <&> p) & (Data -> Type): (A, f)  #! 109
def marked() -> same(Data, Nat) -> Nat: +n => n  #! 43
def instances() -> Nat: applied(~(n => 1n+n), applied(~(n => 1n+n), applied(~Nat.double, 1n)))  #! 347
def far_variable(a: Nat, b: Nat, c: Nat, d: Nat, e: Nat) -> Nat: a  #! 30
def the_rest_of_a_match(f: Tree -> Nat) -> Tree -> Nat: \{Leaf: 0n; f}  #! 31

def multiple_let(a: Nat, b: Nat, c: Nat, e: Empty) -> Nat -> Nat:  #! 62
  x y z = a b c
  \{}

def long_pattern(n: Nat) -> Nat:  #! 3267
  match n:
    case 30n+p: long_pattern(15n+p)
    case other: 0n
