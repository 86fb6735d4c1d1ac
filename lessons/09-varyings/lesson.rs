pub const STEPS: &[crate::scene::Step] = &[];
