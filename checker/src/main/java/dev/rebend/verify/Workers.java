package dev.rebend.verify;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;

/** Runs work on threads whose stacks can hold the deepest nesting that the limits allow. */
public record Workers(int jobs, int maxDepth) {
  private static final long STACK_BYTES_PER_LEVEL = 2_500;
  private static final long IDLE_MILLIS = 100;
  private static final long SMALLEST_STACK = 64L << 20;

  /** Runs a task on a thread of its own, and waits for it. */
  public <T> T call(Callable<T> task) {
    return await(start(task));
  }

  /** Calls {@code work} with each index below {@code count}, starting them in order. The caller takes part. */
  public void forEach(int count, IntConsumer work) {
    AtomicInteger next = new AtomicInteger();
    Callable<Void> drain = () -> {
      for (int index = next.getAndIncrement(); index < count; index = next.getAndIncrement()) {
        work.accept(index);
      }
      return null;
    };
    List<FutureTask<Void>> tasks = new ArrayList<>();
    for (int i = 1; i < Math.min(jobs, count); i++) {
      tasks.add(start(drain));
    }
    tasks.add(new FutureTask<>(drain));
    tasks.getLast().run();
    for (FutureTask<Void> task : tasks) {
      await(task);
    }
  }

  private <T> FutureTask<T> start(Callable<T> task) {
    FutureTask<T> future = new FutureTask<>(task);
    thread(future).start();
    return future;
  }

  /** The threads besides the caller's, for work that the caller does itself where they do not get to it. */
  public Executor others() {
    return jobs == 1 ? _ -> {} : others(jobs - 1);
  }

  private Executor others(int threads) {
    ThreadPoolExecutor pool =
        new ThreadPoolExecutor(threads, threads, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(),
            this::thread);
    pool.allowCoreThreadTimeOut(true);
    return pool;
  }

  private Thread thread(Runnable task) {
    Thread thread = new Thread(null, task, "rebend", Math.max(SMALLEST_STACK, STACK_BYTES_PER_LEVEL * maxDepth));
    thread.setDaemon(true);
    return thread;
  }

  private static <T> T await(FutureTask<T> task) {
    try {
      return task.get();
    } catch (InterruptedException interrupted) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted", interrupted);
    } catch (ExecutionException failure) {
      if (failure.getCause() instanceof Error error) {
        throw error;
      }
      throw failure.getCause() instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
  }
}
