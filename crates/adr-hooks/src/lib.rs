//! One small adapter for each agent host.
