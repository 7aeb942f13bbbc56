---
# An invented vendor and model.
manufacturer: Examplon
model: SW-12
slug: examplon-sw-12
u_height: 1.0
is_full_depth: false
weight: null
interfaces:
  - {name: uplink, type: 400gbase-x-qsfpdd}
  - {name: swp1, type: 25gbase-x-sfp28}
  - {name: swp2, type: 25gbase-x-sfp28}
  - {name: swp3, type: 25gbase-x-sfp28}
  - {name: swp4, type: 25gbase-x-sfp28}
  - {name: swp5, type: 25gbase-x-sfp28}
  - {name: swp6, type: 25gbase-x-sfp28}
  - {name: swp7, type: 25gbase-x-sfp28}
  - {name: swp8, type: 25gbase-x-sfp28}
  - {name: swp9, type: 25gbase-x-sfp28}
  - {name: swp10, type: 25gbase-x-sfp28}
  - {name: swp11, type: 25gbase-x-sfp28}
  - {name: swp12, type: 25gbase-x-sfp28}
