# C16: the kind of a type is read off its text.
import Base

def id(-A: Type, a: A) -> A: a
def AsType() -> Type: Nat
def AsData() -> Data: Nat
def AtKind(q, A: Kind(q)) -> Kind(q): A
def Curried(n: Nat) -> Nat -> Data: m => Nat
type Indexed<-A: Type> is @-q: Quant -> Kind(q):

def datatype() -> Nat -> Nat: +x => 0n
def data_instance() -> List<&2, Nat> -> Nat: +x => 0n
def affine_instance() -> List<&1, Nat> -> Nat: +x => 0n  #! not-data
def applied_instance_of_data() -> Indexed<Nat>(&2) -> Nat: +x => 0n
def applied_instance_of_type() -> Indexed<Nat>(&1) -> Nat: +x => 0n  #! not-data
def def_of_data() -> AsData() -> Nat: +x => 0n
def def_of_type() -> AsType() -> Nat: +x => 0n  #! not-data
def def_at_two() -> AtKind(&2, Nat) -> Nat: +x => 0n
def def_at_one() -> AtKind(&1, Nat) -> Nat: +x => 0n  #! not-data
def def_past_its_arity() -> Curried(0n, 0n) -> Nat: +x => 0n
def variable_of_data(-A: Data) -> A -> Nat: +x => 0n
def variable_of_type(-A: Type) -> A -> Nat: +x => 0n  #! not-data
def family_of_data(-F: Nat -> Data) -> F(0n) -> Nat: +x => 0n
def family_of_type(-F: Nat -> Type) -> F(0n) -> Nat: +x => 0n  #! not-data
def annotated_data() -> {Nat : Data} -> Nat: +x => 0n
def annotated_type() -> {Nat : Type} -> Nat: +x => 0n  #! not-data
def annotated_family_of_data() -> {n => Nat : Nat -> Data}(0n) -> Nat: +x => 0n
def annotated_family_of_type() -> {n => Nat : Nat -> Type}(0n) -> Nat: +x => 0n  #! not-data
def equation() -> {0n == 1n : Nat} -> Nat: +x => 0n
def function() -> (Nat -> Nat) -> Nat: +x => 0n  #! not-data
def kind() -> Data -> Nat: +x => 0n  #! not-data
def quantity() -> Quant -> Nat: +x => 0n  #! not-data
def let_of_data() -> (A = Nat; A) -> Nat: +x => 0n
def let_of_type() -> (A : Type = Nat; A) -> Nat: +x => 0n  #! not-data
def rewritten_data(-e: {0n == 0n : Nat}) -> (%e : Data; Nat) -> Nat: +x => 0n
def rewritten_type(-e: {0n == 0n : Nat}) -> (%e : Type; Nat) -> Nat: +x => 0n  #! not-data
def unfinished() -> ?TODO -> Nat: +x => 0n  #! open

def substituted(n: Nat) -> Nat:
  +m = id(Nat, n)
  Nat.add(m, m)

def substituted_function(f: Nat -> Nat) -> Nat:  #! not-data
  +g = id(Nat -> Nat, f)
  0n

def let_bound_type(n: Nat) -> Nat:  #! not-data
  -A : Type = Nat
  +m = id(A, n)
  0n

def at(-F: Nat -> Bool -> Type, x: F(0n, True{})) -> F(0n, True{}): x

def lambda_family(n: Nat) -> Nat:
  +m = at(i => b => Nat, n)
  Nat.add(m, m)

def lambda_family_of_type(n: Nat) -> Nat:  #! not-data
  +m = at(i => b => {Nat : Type}, n)
  0n

def partial_family(-G: Unit -> Nat -> Bool -> Data, x: G(Unit{}, 0n, True{})) -> Nat:
  +y = at(G(Unit{}), x)
  0n

def matching_family(n: Nat) -> Nat:  #! not-data
  +m = at(i => \{True: Nat; False: Nat -> Nat}, n)
  0n

# Section 14: the reference finds no type for the last component of a dependent pair.
def last_of_a_triple(p: Nat & Nat & Nat) -> Nat:
  (a, b, +c) = p
  Nat.add(c, c)

def function_last_in_a_triple(p: Nat & Nat & (Nat -> Nat)) -> Nat:  #! not-data
  (a, b, +c) = p
  0n

# Dead code may name a later def, whose type has yet to be found wrong.
def of_an_unknown_type() -> Type: {(+x = unknown_type(); 0n) == 0n : Nat}  #! not-data
def of_a_lambda() -> Type: {(+x = lambda_type(); 0n) == 0n : Nat}  #! not-data
def of_a_bad_rewrite() -> Type: {(+x = rewritten_by_a_number(0n); 0n) == 0n : Nat}  #! not-data
def of_a_bad_call() -> Type: {(+x = too_many_arguments(); 0n) == 0n : Nat}  #! not-data
def unknown_type() -> Nowhere: 0n  #! unknown-name
def lambda_type() -> (n => Nat): 0n  #! type-mismatch
def rewritten_by_a_number(n: Nat) -> (%n : Data; Nat): 0n  #! not-an-equation
def too_many_arguments() -> AsData(0n): 0n  #! not-a-function
