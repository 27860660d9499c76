# V4 to V6.
import Base

type Three is Data:
  One{}
  Two{}
  Tri{}

type Wrap<-A: Type> is Data:
  Wrap{}
  Other{}

def same(q) -> Type: Kind(q)

def data_is_a_type(A: Data) -> Type: A
def a_type_is_no_data(A: Type) -> Data: A  #! type-mismatch
def data_has_any_kind(q, A: Data) -> Kind(q): A
def any_kind_is_a_type(q, A: Kind(q)) -> Type: A
def any_kind_fits_zero(q, A: Kind(q)) -> Kind(&0): A
def a_type_has_not_any_kind(q, A: Type) -> Kind(q): A  #! type-mismatch
def its_own_kind(q, A: Kind(q)) -> same(q): A
def another_kind(p, q, A: Kind(p)) -> Kind(q): A  #! type-mismatch
def both_sides_fit(q, A: Kind(q <&> q)) -> Kind(q): A
def only_the_left_fits(p, q, A: Kind(p <&> q)) -> Kind(p): A  #! type-mismatch
def only_the_right_fits(p, q, A: Kind(p <&> q)) -> Kind(q): A  #! type-mismatch
def fits_the_left(p, q, A: Kind(p)) -> Kind(p <&> q): A
def fits_the_right(p, q, A: Kind(q)) -> Kind(p <&> q): A
def fits_neither(p, q, r, A: Kind(r)) -> Kind(p <&> q): A  #! type-mismatch
def exchanged(p, q, A: Kind(p <&> q)) -> Kind(q <&> p): A
def a_call_is_no_minimum(q, -f: @-a: Quant -> @-b: Quant -> Quant, A: Kind(f(q, q))) -> Kind(q): A  #! type-mismatch
def nor_is_a_wanted_call(q, -f: @-a: Quant -> @-b: Quant -> Quant, A: Kind(q)) -> Kind(f(q, q)): A  #! type-mismatch
def a_kind_is_no_datatype(A: Data) -> Nat: A  #! type-mismatch
def a_datatype_is_no_kind(n: Nat) -> Type: n  #! type-mismatch

def narrower_codomain(f: Nat -> Data) -> Nat -> Type: f
def wider_codomain(f: Nat -> Type) -> Nat -> Data: f  #! type-mismatch
def wider_domain(f: Type -> Nat) -> Data -> Nat: f
def narrower_domain(f: Data -> Nat) -> Type -> Nat: f  #! type-mismatch
def other_quantity(f: @+n: Nat -> Nat) -> Nat -> Nat: f  #! type-mismatch
def needs_what_is_erased(f: Nat -> Nat) -> @-n: Nat -> Nat: f  #! type-mismatch
def a_function_is_no_number(f: Nat -> Nat) -> Nat: f  #! type-mismatch
def a_number_is_no_function(n: Nat) -> Nat -> Nat: n  #! type-mismatch
def parameters_are_invariant(w: Wrap<Data>) -> Wrap<Type>: w  #! type-mismatch

def the_rest_is_the_whole() -> Three -> Three: \{One: One{}; t => t}
def the_whole_takes_the_rest(f: Three -> Nat) -> Three -> Nat: \{One: 0n; Two: 0n; f}
def the_rest_keeps_its_datatype() -> Three -> Bool: \{One: True{}; t => t}  #! type-mismatch
def the_rest_keeps_its_parameters() -> Wrap<Nat> -> Wrap<Bool>: \{Wrap: Wrap{}; w => w}  #! type-mismatch
