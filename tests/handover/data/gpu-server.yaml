---
# An invented vendor and model.
manufacturer: Examplon
model: GX-800
slug: examplon-gx-800
part_number: 0123
u_height: 8
is_full_depth: true
weight: 250
weight_unit: lb
power-ports:
  - name: PSU1
    type: iec-60320-c20
    maximum_draw: 3300
  - name: PSU2
    type: iec-60320-c20
    maximum_draw: 3300
interfaces:
  - name: BMC
    type: 1000base-t
    mgmt_only: true
  - name: eth0
    type: 100gbase-x-qsfp28
  - name: ib0
    type: infiniband-ndr
  - name: ib1
    type: infiniband-ndr
  - name: bond0
    type: lag
