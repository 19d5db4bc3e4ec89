# The strict set makes every recommended warning an error.
extends:
  - recommended-strict
telemetry: "off"
rules:
  # The project has no licence yet for the contract to name.
  info-license: "off"
  info-license-strict: "off"
