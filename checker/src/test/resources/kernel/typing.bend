# C2 to C15, W2, W3.
import Base

type Three is Data:
  One{}
  Two{}
  Tri{}

type Box<-A: Type> is Type:
  Box{item: A}

def id(-A: Type, a: A) -> A: a

def wrong_type(n: Nat) -> Bool: n  #! type-mismatch
def unknown() -> Nat: nowhere  #! unknown-name
def unknown_instance() -> Type: Nowhere<Nat>  #! unknown-name
def unknown_constructor() -> Nat: Nowhere{}  #! unknown-constructor
def unknown_label() -> Nat -> Nat: \{Nowhere: 0n}  #! unknown-constructor
def bare_datatype() -> Type: Box  #! parameter-count
def bare_datatype_as_a_function() -> @-A: Type -> Type: Box  #! parameter-count
def too_many_parameters() -> Type: Box<Nat, Nat>  #! parameter-count
def def_with_parameters() -> Nat: id<Nat, 0n>  #! not-a-datatype
def ill_typed_parameter() -> Type: Box<0n>  #! type-mismatch
def too_many_arguments() -> Nat: id(Nat, 0n, 0n)  #! not-a-function
def ill_typed_argument() -> Nat: id(Nat, True{})  #! type-mismatch
def ill_typed_erased_argument() -> Nat: id(0n, 0n)  #! type-mismatch
def uses_a_later_def() -> Nat: later()  #! no-body-yet
def names_a_later_def() -> {later() == later() : Nat}: {==}
def later_does_not_unfold_yet() -> {later() == 0n : Nat}: {==}  #! not-equal
def later() -> Nat: 0n
def later_unfolds_now() -> {later() == 0n : Nat}: {==}

def does_not_unfold_itself() -> Nat:  #! not-equal
  -e : {does_not_unfold_itself() == 0n : Nat} = {==}
  0n

def quant_is_a_type() -> Type: Quant
def quant_is_no_data() -> Data: Quant  #! type-mismatch
def a_kind_is_no_data() -> Data: Data  #! type-mismatch
def ill_typed_kind() -> Type: Kind(Nat)  #! type-mismatch
def ill_typed_left_minimum() -> Quant: Nat <&> &1  #! type-mismatch
def ill_typed_right_minimum() -> Quant: &1 <&> Nat  #! type-mismatch
def a_function_type_is_no_data() -> Data: Nat -> Nat  #! type-mismatch
def ill_typed_domain() -> Type: 0n -> Nat  #! type-mismatch
def ill_typed_codomain() -> Type: Nat -> 0n  #! type-mismatch
def reusable_function(+f: Nat -> Nat) -> Nat: 0n  #! not-data
def reusable_let_of_data(+n: (N = Nat; N)) -> Nat: 0n
def reusable_let_of_a_function(+f: (F = Nat -> Nat; F)) -> Nat: 0n  #! type-mismatch
def affine_let_of_a_function(f: (F = Nat -> Nat; F)) -> Nat: 0n
def an_equation_is_data() -> Data: {0n == 1n : Nat}
def ill_typed_left() -> Type: {True{} == 0n : Nat}  #! type-mismatch
def ill_typed_right() -> Type: {0n == True{} : Nat}  #! type-mismatch
def ill_typed_equation(-a: Nat) -> Type: {a == a : id(0n, Nat)}  #! type-mismatch
def ill_typed_annotation(a: Nat) -> Nat: {a : id(0n, Nat)}  #! type-mismatch
def wrong_annotation(a: Nat) -> Bool: {a : Bool}  #! type-mismatch
def ill_typed_signature() -> id(0n, Nat): 0n  #! type-mismatch

def let_needs_a_type() -> Nat:  #! needs-annotation
  n = 0n
  n

def lambda_for_a_number() -> Nat: n => n  #! type-mismatch
def match_for_a_number() -> Nat: \{}  #! type-mismatch
def reflexivity_for_a_number() -> Nat: {==}  #! type-mismatch
def constructor_for_a_function() -> Nat -> Nat: Zero{}  #! type-mismatch
def literal_for_a_function() -> Nat -> Nat: 0n  #! type-mismatch
def constructor_of_another_type() -> Three: True{}  #! type-mismatch
def word_for_a_number() -> Nat: 0  #! type-mismatch
def float_for_a_word() -> U32: 1.0  #! type-mismatch
def word_for_a_float() -> F32: 1  #! type-mismatch
def string_for_a_number() -> Nat: ""  #! type-mismatch
def too_few_fields() -> Nat: Succ{}  #! field-count
def too_many_fields() -> Bool: True{0n}  #! field-count
def ill_typed_first_field() -> List<Nat>: [True{}]  #! type-mismatch
def ill_typed_last_field() -> Box<Nat>: Box{True{}}  #! type-mismatch
def dependent_field() -> &n: Nat -> {n == 2n : Nat}: (2n, {==})
def wrong_dependent_field() -> &n: Nat -> {n == 2n : Nat}: (1n, {==})  #! not-equal

def label_of_another_type() -> Three -> Nat: \{True: 0n; t => 0n}  #! bad-match
def label_twice() -> Three -> Nat: \{One: 0n; One: 0n; t => 0n}  #! bad-match
def label_after_the_last() -> Unit -> Nat: \{Unit: 0n; Unit: 0n}  #! bad-match
def the_rest_after_the_last_is_dropped() -> Unit -> Nat: \{Unit: 0n; Nat}
def the_rest_is_checked() -> Three -> Nat: \{One: 0n; t => True{}}  #! type-mismatch
def missing_arm() -> Three -> Nat: \{One: 0n; Two: 0n}  #! missing-cases
def match_on_a_function() -> (Nat -> Nat) -> Nat: \{}  #! bad-match
def match_on_the_erased() -> @-t: Unit -> Nat: \{Unit: 0n}  #! erased-match
def empty_match_on_the_erased() -> @-e: Empty -> Nat: \{}  #! erased-match
def absurd() -> Empty -> Nat: \{}
def absurd_in_scope(n: Nat, e: Empty, m: Nat) -> Three -> Nat: \{}
def absurd_but_erased(-e: Empty) -> Three -> Nat: \{}  #! missing-cases
def nothing_absurd_in_scope(n: Nat, f: Nat -> Empty) -> Three -> Nat: \{}  #! missing-cases
def absurd_template_parameter(~e: Empty) -> Three -> Nat: \{}  #! missing-cases

def absurd_sibling(f: Nat -> Empty) -> Three -> Nat:  #! missing-cases
  e g = f(0n) {\{} : Three -> Nat}
  g

def absurd_sibling_further_off(f: Nat -> Empty) -> Three -> Nat:  #! missing-cases
  e n g = f(0n) later() {\{} : Three -> Nat}
  g

def siblings_hide_nothing_else(e: Empty) -> Three -> Nat:
  m n g = later() later() {\{} : Three -> Nat}
  g

def siblings_keep_the_levels(a: Nat) -> Nat:  #! used-twice
  m f = later() {x => Nat.add(a, Nat.add(x, x)) : Nat -> Nat}
  f(m)

def rewrite(-a: Nat, -b: Nat, e: {a == b : Nat}) -> {b == a : Nat}: %e : {_ == a : Nat}; {==}
def rewrite_by_a_number(n: Nat) -> Nat: %n : Nat; 0n  #! not-an-equation
def rewrite_of_another_goal(e: {0n == 1n : Nat}) -> Empty: %e : Unit; Unit{}  #! rewrite-mismatch
def ill_typed_motive(e: {0n == 1n : Nat}) -> Nat: %e : id(0n, Nat); 0n  #! type-mismatch
def wrong_after_a_rewrite(e: {0n == 1n : Nat}) -> {1n == 1n : Nat}: %e : {_ == 1n : Nat}; {==}  #! not-equal

def named_evidence(-P: @-b: Nat -> @-h: {0n == b : Nat} -> Type, e: {0n == 1n : Nat}, p: P(0n, {==})) -> P(1n, e):
  %h@e : P(_, h); p

def hole() -> Nat: ?here  #! hole
def todo() -> Nat: ?TODO  #! open

type NotAKind is Nat:  #! not-a-kind

type HoldsAFunction is Data:  #! type-mismatch
  HoldsAFunction{n: Nat, f: Nat -> Nat}

type ErasesAFunction is Data:
  ErasesAFunction{-f: Nat -> Nat, n: Nat, e: {f(n) == n : Nat}}

type CopiesAFunction is Type:  #! not-data
  CopiesAFunction{+f: Nat -> Nat}

type Faulty<-A: Type> is Type:  #! not-data
  Faulty{+f: A -> A}

def names_a_faulty_type() -> Type: Faulty<Nat>  #! blocked
def names_its_constructor() -> Unit -> Nat: \{Unit: 0n; u => \{Faulty: 0n}}  #! blocked

type IllTypedErasedField is Type:  #! type-mismatch
  IllTypedErasedField{-n: 0n}

type WrongInTheSecond is Data:  #! type-mismatch
  First{}
  Second{f: Nat -> Nat}

type Family is Nat -> Data:

type HoldsAnyKind<q, -A: Type> is Kind(q):  #! type-mismatch
  HoldsAnyKind{a: A}

type HoldsItsKind<q, -A: Kind(q)> is Kind(q):
  HoldsItsKind{a: A}

def foreign(n: Nat) -> IO(Nat):  #! unsafe
  import "foreign.c"

def foreign_annotated() -> {IO(Nat) : Type}:  #! unsafe
  import "foreign.c"

def foreign_number() -> Nat:  #! foreign-without-io
  import "foreign.c"

def foreign_other_def_of_base() -> Pair(Nat, Nat):  #! foreign-without-io
  import "foreign.c"

def foreign_variable(-F: Type -> Type) -> F(Nat):  #! foreign-without-io
  import "foreign.c"

def uses_a_later_foreign_def() -> IO(Nat): later_foreign()  #! unsafe

def later_foreign() -> IO(Nat):  #! unsafe
  import "foreign.c"

def a_foreign_def_is_opaque() -> {foreign_annotated() == later_foreign() : IO(Nat)}: {==}  #! not-equal
def unsafe_copies?(+f: Nat -> Nat) -> Nat: f(f(0n))  #! unsafe
def unsafe_marks?() -> (Nat -> Nat) -> Nat: +f => f(f(0n))  #! unsafe
def unsafe_calls_ahead?() -> Nat: ahead()  #! unsafe
def ahead() -> Nat: 0n
def unsafe_loops?() -> Nat: unsafe_loops()  #! unsafe
def names_unsafe_code(-e: {unsafe_loops() == 0n : Nat}) -> Nat: 0n  #! unsafe

type Tainted is Data:  #! unsafe
  Clean{}
  Tainted{-e: {unsafe_loops() == 0n : Nat}}

# Dead code may name a later def, whose type has yet to be found wrong.
def builds_a_bare_datatype() -> Type: {takes_a_bare_datatype(Box{0n}) == 0n : Nat}  #! type-mismatch
def takes_a_bare_datatype(box: Box) -> Nat: 0n  #! parameter-count
