package dev.tickwire.server.redis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisChannelHandler;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisConnectionException;
import io.lettuce.core.RedisConnectionStateListener;
import io.lettuce.core.RedisException;
import io.lettuce.core.RedisURI;
import io.lettuce.core.ScriptOutputType;
import io.lettuce.core.SocketOptions;
import io.lettuce.core.TimeoutOptions;
import io.lettuce.core.api.StatefulRedisConnection;
import io.lettuce.core.pubsub.RedisPubSubAdapter;
import io.lettuce.core.pubsub.StatefulRedisPubSubConnection;
import io.lettuce.core.resource.ClientResources;
import io.lettuce.core.resource.Delay;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * One node's connection to Redis, and the only class that knows Lettuce. Each operation is one call of {@code
 * cluster.lua}. After any fault nobody knows what Redis holds, so calls fail at once until {@link #renew} has started
 * the node afresh.
 */
final class Store implements AutoCloseable {
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    private static final Logger LOG = LoggerFactory.getLogger(RedisCluster.class);
    private static final Duration START_TIMEOUT = Duration.ofSeconds(10);

    final String node = UUID.randomUUID().toString();

    private final String prefix;
    private final String script = readScript();
    private final ClientResources resources;
    private final RedisClient client;
    private final StatefulRedisConnection<String, String> commands;
    private final StatefulRedisPubSubConnection<String, String> notices;
    private final String digest;
    private final AtomicLong faults = new AtomicLong();
    private volatile long mended;
    private volatile boolean closed;

    Store(String url, String prefix) {
        RedisURI uri = parse(url);
        this.prefix = prefix;
        this.resources = ClientResources.builder()
                .ioThreadPoolSize(2)
                .computationThreadPoolSize(2)
                .reconnectDelay(Delay.constant(Duration.ofMillis(500)))
                .build();
        this.client = RedisClient.create(resources, uri);
        client.setOptions(ClientOptions.builder()
                .disconnectedBehavior(ClientOptions.DisconnectedBehavior.REJECT_COMMANDS)
                .timeoutOptions(TimeoutOptions.enabled(TIMEOUT))
                .socketOptions(SocketOptions.builder().keepAlive(true).build())
                .build());
        try {
            this.commands = connect();
            this.notices = client.connectPubSub();
            client.addListener(new RedisConnectionStateListener() {
                @Override
                public void onRedisDisconnected(RedisChannelHandler<?, ?> connection) {
                    fault("The connection broke");
                }
            });
            this.digest = commands.sync().scriptLoad(script);
            notices.sync().subscribe(prefix + "notices:" + node);
        } catch (RedisException e) {
            shutDown();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new UncheckedIOException(
                    "Cannot use Redis at " + uri.getHost() + ":" + uri.getPort() + ": " + cause.getMessage(),
                    new IOException(e));
        }
    }

    /** When Redis refuses a login, Lettuce sometimes reports its own closing of the socket instead. Then we ask again. */
    private StatefulRedisConnection<String, String> connect() {
        for (int tries = 1; ; tries++) {
            try {
                return client.connect();
            } catch (RedisConnectionException e) {
                boolean reasonLost = e.getCause() instanceof RedisConnectionException
                        || e.getCause() instanceof IllegalStateException;
                if (!reasonLost || tries == 5) {
                    throw e;
                }
            }
        }
    }

    private static RedisURI parse(String url) {
        try {
            RedisURI uri = RedisURI.create(url.strip());
            uri.setTimeout(START_TIMEOUT);
            return uri;
        } catch (IllegalArgumentException e) {
            // Neither the URL nor the cause is shown: they may hold a password.
            throw new IllegalArgumentException(
                    "The Redis URL is not like redis://[:PASSWORD@]HOST:6379 or rediss://...");
        }
    }

    private static String readScript() {
        try (InputStream in = Objects.requireNonNull(Store.class.getResourceAsStream("cluster.lua"))) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hears, on Lettuce's thread, what other nodes tell this one. */
    void onNotice(Consumer<String> listener) {
        notices.addListener(new RedisPubSubAdapter<>() {
            @Override
            public void message(String channel, String message) {
                listener.accept(message);
            }
        });
    }

    /** A list among the arguments stands for its items. */
    CompletableFuture<List<String>> call(String operation, Object... arguments) {
        return faults.get() == mended ? run(operation, arguments) : failedFuture(new IOException("Redis is down"));
    }

    CompletableFuture<Void> tell(String operation, Object... arguments) {
        return call(operation, arguments).thenAccept(nothing -> {});
    }

    /** The one call that is tried after a fault. The script then learns, from its first argument, to start afresh. */
    CompletableFuture<List<String>> renew(List<?> arguments) {
        long seen = faults.get();
        if (seen == mended) {
            return run("renew", false, arguments);
        } else if (!notices.isOpen()) {
            return failedFuture(new IOException("Redis is down"));
        }
        commands.async().scriptLoad(script);
        return run("renew", true, arguments).thenApply(reply -> {
            LOG.info("Redis is back");
            mended = seen;
            return reply;
        });
    }

    private CompletableFuture<List<String>> run(String operation, Object... arguments) {
        String[] all = Stream.concat(Stream.of(prefix, node, operation), Stream.of(arguments))
                .flatMap(each -> each instanceof List<?> items ? items.stream() : Stream.of(each))
                .map(String::valueOf)
                .toArray(String[]::new);
        return commands.async()
                .<List<Object>>evalsha(digest, ScriptOutputType.MULTI, new String[0], all)
                .toCompletableFuture()
                .whenComplete((reply, error) -> {
                    if (error != null) {
                        fault(error.toString());
                    }
                })
                .thenApply(reply -> reply.stream().map(String::valueOf).toList());
    }

    private void fault(String cause) {
        if (faults.getAndIncrement() == mended && !closed) {
            LOG.warn("Redis is down; running matches go on. {}", cause);
        }
    }

    /** Lets what has been sent arrive first. */
    @Override
    public void close() {
        closed = true;
        commands.async().ping().toCompletableFuture().exceptionally(down -> "").join();
        shutDown();
    }

    private void shutDown() {
        closed = true;
        client.shutdown(Duration.ZERO, TIMEOUT);
        resources.shutdown(0, TIMEOUT.toMillis(), TimeUnit.MILLISECONDS);
    }
}
