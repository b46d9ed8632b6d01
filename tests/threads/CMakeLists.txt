# ThreadSanitizer cannot see how oneTBB and Qt order their threads, since they are not built with it. In the `threads`
# preset, the linker sends Nacre's calls to them through this library.
add_library(nacre_thread_order STATIC plain_parallel.cpp qt_order.cpp)
target_link_libraries(nacre_thread_order PRIVATE Qt6::Core)
target_compile_options(nacre_thread_order PRIVATE -fno-sanitize=thread)
foreach(symbol
        _ZN5nacre11parallelForEmRKSt8functionIFvmEE
        _ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv
        _ZN11QThreadPool5startEP9QRunnablei
        _ZN11QThreadPool5startESt8functionIFvvEEi
        _ZN11QThreadPool11waitForDoneEi
        _ZNK20QFutureInterfaceBase6derefTEv)
    target_link_options(nacre_thread_order INTERFACE LINKER:--wrap=${symbol})
endforeach()
# An object, since a linker takes nothing from an archive for what a shared library defines.
add_library(nacre_thread_libc OBJECT libc_calls.cpp)
target_compile_options(nacre_thread_libc PRIVATE -fno-sanitize=thread)
target_link_libraries(nacre_thread_order INTERFACE $<TARGET_OBJECTS:nacre_thread_libc>)
if(NACRE_THREAD_SANITIZER)
    target_link_libraries(nacre_base INTERFACE nacre_thread_order)
endif()
