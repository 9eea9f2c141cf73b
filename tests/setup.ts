import fc from 'fast-check';

// One seed, so that a failure repeats. FAST_CHECK_SEED explores other inputs.
fc.configureGlobal({ seed: Number(process.env.FAST_CHECK_SEED ?? 1) });
