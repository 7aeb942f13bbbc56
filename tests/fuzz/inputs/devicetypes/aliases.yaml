- &a {manufacturer: Invented, model: X10, u_height: 0.5, weight: 9, weight_unit: oz}
- <<: [*a]
  model: X10+
  power-outlets: [{name: a}]
  interfaces: [&i {type: infiniband-ndr}, *i, {type: 1.6tbase-x-osfp, mgmt_only: no}]
---
