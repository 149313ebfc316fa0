"""From Whisper's encoding of speech to its likeliest transcripts, with an ear for what cooks say."""
