// Tells ThreadSanitizer that what Qt hands to another thread happens after the handing, and no more than that.
#include <QFutureInterface>
#include <QThreadPool>

#include <memory>

// The linker's --wrap names the original and its stand-in.
#define WRAPPED(symbol, Result, name, ...)                                                                             \
    Result name##Itself(__VA_ARGS__) asm("__real_" symbol);                                                            \
    Result name(__VA_ARGS__) asm("__wrap_" symbol);                                                                    \
    Result name(__VA_ARGS__)

void release(const void* token) asm("__tsan_release");
void acquire(const void* token) asm("__tsan_acquire");

using Slot = QtPrivate::QSlotObjectBase;

WRAPPED("_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv", bool,
        invoke, QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    const auto destroy = [](Slot* owned) {
        acquire(owned);
        owned->destroyIfLastRef();
    };
    auto call = [owned = std::unique_ptr<Slot, decltype(destroy)>(slot), receiver, result]() mutable {
        acquire(owned.get());
        owned->call(receiver, &result);
        owned.reset();
        release(receiver);
    };
    auto* ordered = new QtPrivate::QFunctorSlotObjectWithNoArgs<decltype(call), void>(std::move(call));
    release(slot);
    const bool wasInvoked = invokeItself(receiver, ordered, type, nullptr);
    if (type == Qt::BlockingQueuedConnection) {
        acquire(receiver);
    }
    return wasInvoked;
}

WRAPPED("_ZN11QThreadPool5startEP9QRunnablei", void, startRunnable, QThreadPool* pool, QRunnable* task, int priority) {
    QRunnable* ordered = QRunnable::create([pool, task] {
        acquire(task);
        const bool isOwned = task->autoDelete();
        task->run();
        if (isOwned) {
            delete task;
        }
        release(pool);
    });
    release(task);
    startRunnableItself(pool, ordered, priority);
}

WRAPPED("_ZN11QThreadPool5startESt8functionIFvvEEi", void, startFunction, QThreadPool* pool, std::function<void()> task,
        int priority) {
    startRunnable(pool, QRunnable::create(std::move(task)), priority);
}

WRAPPED("_ZN11QThreadPool11waitForDoneEi", bool, waitForPool, QThreadPool* pool, int milliseconds) {
    const bool isDone = waitForPoolItself(pool, milliseconds);
    acquire(pool);
    return isDone;
}

// The last owner of a future's result destroys it.
WRAPPED("_ZNK20QFutureInterfaceBase6derefTEv", bool, dropResult, const QFutureInterfaceBase* future) {
    const void* shared = &future->mutex();
    release(shared);
    const bool isStillOwned = dropResultItself(future);
    acquire(shared);
    return isStillOwned;
}
