//! Turns the table of calls into `Command`, and into an exhaustive match for each column.
//!
//! Each match is a macro, which the module that owns the column expands. So the table imports none of them.

/// The first token must be `$`, which the macros that this one defines need for their own parameters.
macro_rules! calls {
    ($d:tt $(
        $role:ident $name:tt $variant:ident(
            $($field:ident: $ty:ty $(= $group:ident)? $(=> $shown:ident)? $(as $how:ident)?),*
        ) $(-> $made:ident: $made_ty:ty)? $(where $needs:expr)? => {
            $(plain $plain:ident)?
            $(method $method:ident)?
            $(with[$with:ident = $value:expr])?
            $(rule[$($rule:ident($($rule_argument:expr),*)),+])?
            $(glow[$glow:ident($($glow_argument:expr),*)])?
            $(driver[$driver:ident($($driver_argument:expr),*)])?
            $(state[$($state:tt)+])?
            $(after[$after:ident($($after_argument:expr),*)])?
            $(answer[$answer:ident($($answer_argument:expr),*)])?
            $(writes[$slot:ident($($slot_argument:expr),*)])?
            $(part[$($part:expr),+])?
        }
    )*) => {
        /// One call as data, with WebGL's names and order of arguments.
        #[derive(Clone, Debug, PartialEq)]
        pub enum Command {
            $($variant { $($made: $made_ty,)? $($field: $ty),* },)*
        }

        #[allow(unused_variables, unused_braces)]
        impl Command {
            /// WebGL's spelling, such as `useProgram`.
            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant { $($made,)? $($field),* } => $name,)* }
            }

            #[inline]
            pub fn role(&self) -> Role {
                match self { $(Self::$variant { .. } => Role::$role,)* }
            }

            /// What a context needs to have the call at all.
            #[inline]
            pub fn needs(&self) -> Features {
                match self { $(Self::$variant { $($made,)? $($field),* } => calls!(@first [$($needs)?] BOTH),)* }
            }

            pub(super) fn fields(&self) -> Vec<Value> {
                match self {
                    $(Self::$variant { $($field,)* .. } => vec![$($field.value()$(.named(&$group))?$(.named(&$shown))?),*],)*
                }
            }

            /// What the fields are called.
            pub fn argument_names(&self) -> &'static [&'static str] {
                match self { $(Self::$variant { .. } => &[$(stringify!($field)),*],)* }
            }

            /// The handles that it is given.
            pub fn each_object(&self, mut visit: impl FnMut(Object)) {
                match self {
                    $(Self::$variant { $($field,)* .. } => { $($field.object().into_iter().for_each(&mut visit);)* })*
                }
            }

            /// The bytes that it holds beside itself.
            #[inline]
            pub fn weight(&self) -> usize {
                match self { $(Self::$variant { $($field,)* .. } => 0 $(+ $field.weight())*,)* }
            }

            /// The handle that it hands out.
            #[inline]
            pub fn made(&self) -> Option<Object> {
                match self { $(Self::$variant { $($made,)? .. } => calls!(@first [$(Some((*$made).into()))?] None),)* }
            }

            pub fn set_made(&mut self, id: u32) {
                match self { $(Self::$variant { $($made,)? .. } => { $($made.renumber(id);)? })* }
            }

            /// Tells apart the calls that write different parts of one slot.
            pub fn part(&self) -> u64 {
                match self {
                    $(Self::$variant { $($field,)* .. } => calls!(@first [$(FxBuildHasher.hash_one(($($part,)+)))?] 0),)*
                }
            }
        }

        macro_rules! match_rules {
            ($d this:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($made,)? $($field),* } => {
                    $(let $made = *$made;)?
                    $($d this.argument($field)?; let $field = $field.plain();)*
                    $($($d this.constant(stringify!($field), $field, &$group)?;)?)*
                    $(let $with = $value;)?
                    $($($d this.$rule($($rule_argument),*)?;)+)?
                })*}
            };
        }

        macro_rules! match_driver {
            ($d this:expr, $d state:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($made,)? $($field),* } => {
                    $(let $made = *$made;)?
                    $(let $field = $field.plain();)*
                    $(let $with = $value;)?
                    $($d this.$driver($d state, $($driver_argument),*).checked()?;)?
                    pass_on!($d this, [$($plain)?] [$($field),*]);
                    $(pass_on!($d this, [$glow] [$($glow_argument),*]);)?
                })*}
            };
        }

        macro_rules! match_state {
            ($d this:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($made,)? $($field),* } => {
                    $(let $made = *$made;)?
                    $(let $field = $field.plain();)*
                    $(let $with = $value;)?
                    $(let _ = { $d this.$($state)+ };)?
                })*}
            };
        }

        macro_rules! match_after {
            ($d this:expr, $d state:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($field,)* .. } => {
                    $($d this.$after($d state, $($after_argument),*);)?
                })*}
            };
        }

        macro_rules! match_answers {
            ($d this:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($made,)? $($field),* } => {
                    $(let $made = *$made;)?
                    $(let $field = $field.plain();)*
                    $crate::gl::command::calls!(@first [$(Some(Value::from($d this.$answer($($answer_argument),*))))?] None)
                })*}
            };
        }

        macro_rules! match_slots {
            ($d this:expr, $d command:expr) => {
                match $d command {$(Command::$variant { $($made,)? $($field),* } => {
                    $(let $made = *$made;)?
                    $(let $field = $field.plain();)*
                    $crate::gl::command::calls!(
                        @first [$($d this.$slot($($slot_argument),*))?] Some(Slot::Setting($d command.name()))
                    )
                })*}
            };
        }

        /// Calls `each!` with every call's name and fields.
        macro_rules! each_signature {
            ($d each:ident) => {
                $($d each! {
                    $name $variant [$($plain)? $($method)?] [$($made: $made_ty)?] [$($field: $ty $(as $how)?),*]
                })*
            };
        }

        pub(crate) use {
            each_signature, match_after, match_answers, match_driver, match_rules, match_slots, match_state,
        };
    };
    (@first [$given:expr] $otherwise:expr) => { $given };
    (@first [] $otherwise:expr) => { $otherwise };
}
pub(crate) use calls;
