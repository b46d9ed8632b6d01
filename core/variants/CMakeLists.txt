nacre_library(variants
    SOURCES advisor.cpp budgets.cpp causes.cpp costs.cpp cuts.cpp ledger.cpp report.cpp texture_budgets.cpp twins.cpp
    PUBLIC nacre_shading
    PRIVATE nacre_graph)
