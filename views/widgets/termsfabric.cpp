#include "views/widgets/glossary.h"

namespace rr {

GlossaryTopic fabricTerms() {
    return {
        Text::tr("Network and storage"),
        {{"fabric fabric_options/name", Text::tr("Fabric"),
          Text::tr("The switches and cables that join the nodes, so that many GPUs can work as one.")},
         {"leaf fabric.leaf_switches fabric.node_leaf_links", Text::tr("Leaf"),
          Text::tr("A switch that nodes plug into.")},
         {"spine fabric.spine_switches fabric.leaf_spine_links", Text::tr("Spine"),
          Text::tr("A switch that joins leaves to one another. Traffic between nodes on different leaves crosses it.")},
         {"core fabric.core_switches fabric.spine_core_links", Text::tr("Core"),
          Text::tr("A third tier of switches, which joins the spines of a large cluster.")},
         {"switches/role links_down links_up", Text::tr("Switch tier"),
          Text::tr(
              "Nodes plug into leaves, leaves into spines, and spines into cores. Links down lead towards the nodes, and links up away from them.")},
         {"oversubscription fabric.oversubscription", Text::tr("Oversubscription"),
          Text::tr(
              "How much more the nodes can send than the switches above them can pass on. At 1:1 nothing waits; 2:1 is cheaper, and can slow large jobs.")},
         {"rail rails", Text::tr("Rail"),
          Text::tr(
              "The GPUs in the same position of every node, wired to the same leaves. Most training traffic then needs no spine.")},
         {"plane planes", Text::tr("Plane"),
          Text::tr(
              "One of several separate, parallel fabrics. Each adapter splits its rate among them, so two tiers of switches reach more GPUs.")},
         {"protocol", Text::tr("InfiniBand and RoCE"),
          Text::tr(
              "Two kinds of fast network for clusters. RoCE runs on Ethernet switches; InfiniBand has switches of its own.")},
         {"fabric.bisection", Text::tr("Bisection bandwidth"),
          Text::tr("How much data one half of the cluster can send to the other half each second.")},
         {"scale_up fabric.scale_up_ratio", Text::tr("Scale-up"),
          Text::tr(
              "The very fast links between the GPUs of one node or rack, such as NVLink. The fabric between nodes is much slower.")},
         {"adapter", Text::tr("Adapter"),
          Text::tr("A node’s network card. Training nodes usually have one for each GPU.")},
         {"optics medium made_of fabric.optics_power", Text::tr("Optics"),
          Text::tr(
              "The plugs that turn a signal into light, at each end of a fibre. Copper is cheaper, but reaches only a few metres.")},
         {"bottleneck.link bottleneck.link_share", Text::tr("Tightest link"),
          Text::tr("The link or storage path that is busy for the largest share of a step.")},
         {"storage/tier storage.staging_time", Text::tr("Storage tier"),
          Text::tr(
              "Fast storage feeds the running job. Cold storage is cheap and slow, so data is copied from it first, which is called staging.")},
         {"usable raw storage.usable storage.working_capacity", Text::tr("Usable storage"),
          Text::tr("What is left of the drives’ raw capacity after protection against failures.")},
         {"storage.local_capacity", Text::tr("Local NVMe"),
          Text::tr("Fast drives inside the nodes, which can keep a copy of the data close to the GPUs.")}}};
}

} // namespace rr
