nacre_library(jobs
    SOURCES job.cpp latest_job.cpp
    PUBLIC nacre_base Qt6::Core
    PRIVATE Qt6::Concurrent)
