//! Which vector instructions a batch runs on.

use fearless_simd::Level;

/// The instructions that this processor was found to have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Vectors {
    pub(super) level: Level,
    #[cfg(target_arch = "x86_64")]
    pub(super) skylake: Option<skylake::Skylake>,
}

impl Vectors {
    pub(super) fn detect() -> Self {
        let level = Level::try_detect().unwrap_or(Level::baseline());
        Self {
            level,
            #[cfg(target_arch = "x86_64")]
            skylake: skylake::Skylake::detect(level),
        }
    }

    #[cfg(test)]
    pub(super) fn only(level: Level) -> Self {
        Self {
            level,
            #[cfg(target_arch = "x86_64")]
            skylake: None,
        }
    }
}

/// Compiles the body once for each instruction set, and runs the one that `Vectors` names.
///
/// All that the body calls must be `#[inline(always)]`, or it is compiled for the plainest set only.
macro_rules! vectorized {
    ($vectors:expr, $simd:pat => $body:expr) => {{
        let vectors: $crate::batch::vectors::Vectors = $vectors;
        match vectors {
            #[cfg(target_arch = "x86_64")]
            $crate::batch::vectors::Vectors { skylake: Some(skylake), .. } => skylake.vectorize(
                #[inline(always)]
                |$simd| $body,
            ),
            _ => fearless_simd::dispatch!(vectors.level, $simd => $body),
        }
    }};
}
pub(super) use vectorized;

/// Aligns the caller's stack frame, so that no vector that is spilled there straddles a cache line.
#[inline(always)]
pub(super) fn align_stack() {
    #[repr(align(64))]
    struct Line(core::mem::MaybeUninit<u8>);
    let mut line = Line(core::mem::MaybeUninit::uninit());
    core::hint::black_box(&mut line.0);
}

#[cfg(target_arch = "x86_64")]
mod skylake {
    use fearless_simd::{Avx2, Level};

    /// Proof that the processor has the first generation of AVX-512, as Skylake and Cascade Lake
    /// servers do. `fearless_simd` asks for Ice Lake's, and gives these AVX2.
    ///
    /// The AVX2 code is compiled again for them, and gains twice the registers, masks, rotations
    /// and three-way logic.
    #[derive(Clone, Copy, Debug)]
    pub(in crate::batch) struct Skylake(Avx2);

    impl Skylake {
        pub(super) fn detect(level: Level) -> Option<Self> {
            let is_of_use = level.as_avx512().is_none() && has_avx512();
            level.as_avx2().filter(|_| is_of_use).map(Self)
        }

        #[inline(always)]
        #[expect(unsafe_code, reason = "only an unsafe call can enter code for other instructions")]
        pub(in crate::batch) fn vectorize<T>(self, work: impl FnOnce(Avx2) -> T) -> T {
            #[target_feature(enable = "avx512f,avx512bw,avx512dq,avx512vl")]
            #[target_feature(
                enable = "avx2,bmi1,bmi2,cmpxchg16b,f16c,fma,fxsr,lzcnt,movbe,popcnt,xsave"
            )]
            fn with_avx512<T>(simd: Avx2, work: impl FnOnce(Avx2) -> T) -> T {
                work(simd)
            }
            // SAFETY: only `detect` makes a `Skylake`, once it has found the first list of
            // features. The `Avx2` in it is proof of the second.
            unsafe { with_avx512(self.0, work) }
        }
    }

    #[cfg(all(feature = "std", not(disable_dispatch_avx512)))]
    fn has_avx512() -> bool {
        use std::is_x86_feature_detected as has;
        has!("avx512f") && has!("avx512bw") && has!("avx512dq") && has!("avx512vl")
    }

    #[cfg(not(all(feature = "std", not(disable_dispatch_avx512))))]
    fn has_avx512() -> bool {
        false
    }
}
