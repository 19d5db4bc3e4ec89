# The strict set makes every recommended warning an error.
extends:
  - recommended-strict
telemetry: "off"
