nacre_test(flow_brush nacre_flow nacre_mesh)
nacre_test(flow_map nacre_flow)
