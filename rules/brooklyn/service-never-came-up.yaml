title: A Brooklyn entity did not come up in time
kind: symptom
type: failure
match:
  - 'did not pass is-running check within'
  - 'Timeout waiting for SERVICE_UP'
  - 'did not appear to start within \d'
extract: '(process entity|SERVICE_UP (from|on)) \w+\{id=(?P<entity>\w+)[,}]'
cause: >-
  The launch script returned, but the process was not running or healthy before start.timeout (two minutes by default).
  It died at start, is slow, or Brooklyn cannot reach the port that it polls.
fix:
  - text: Read the process's own log in the entity's run.dir before you raise start.timeout.
    command: br application <app> entity {{or .entity "<entity>"}} sensor service.notUp.indicators
examples:
  - expect: active
    from: https://github.com/apache/brooklyn-server/blob/master/software/base/src/main/java/org/apache/brooklyn/entity/software/base/SoftwareProcessImpl.java
    log: |
      java.lang.IllegalStateException: Software process entity TomcatServerImpl{id=k3Xw9QpL} did not pass is-running check within the required 2m limit
  - expect: nothing
    log: |
      2025-03-04 09:15:02,100 DEBUG Waiting for SERVICE_UP from TomcatServerImpl{id=k3Xw9QpL}
  - expect: recovered
    long: true
    log: |
      2025-03-04 09:15:02,100 WARN  o.a.b.e.s.b.SoftwareProcessImpl [brooklyn-execmanager-a1-7]: Software process entity ShopImpl{id=k3x9q2ab, name=Shop} did not pass is-running check within the required 2m limit (2m elapsed) (throwing)
      2025-03-04 09:20:00,100 DEBUG o.a.b.SSH [brooklyn-execmanager-a1-7]: check-running ShopImpl{id=k3x9q2ab, name=Shop}, on machine SshMachineLocation[shop@10.8.0.9], completed: return status 0
  - expect: active
    says: ['entity k3x9q2ab']
    from:
      - https://github.com/apache/brooklyn-server/blob/master/core/src/main/java/org/apache/brooklyn/core/entity/Entities.java
      - https://github.com/apache/brooklyn-server/blob/master/core/src/main/java/org/apache/brooklyn/core/entity/EntityPredicates.java
    log: |
      java.lang.IllegalStateException: Timeout waiting for SERVICE_UP on ShopImpl{id=k3x9q2ab}
  - expect: active
    from: a log of Brooklyn 0.5
    log: |
      2025-03-04 09:15:02,100 WARN  b.e.basic.AbstractApplication [main]: Error starting application BasicApplicationImpl{id=Ap3kQ9xz} (rethrowing): java.lang.IllegalStateException: Software process entity MySqlNodeImpl{id=k3Xw9QpL, name=db} did not appear to start within 1m 15s; setting state to indicate problem and throwing
